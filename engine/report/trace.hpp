// A run of QuickHull as JSON Lines, one for each step from 1. It is also a log that can be replayed.
#pragma once

#include "engine/hull/history.hpp"

#include <string>

namespace hullscope {

/// What it says of the points that a step reassigns and discards.
enum class TracedPoints { counted, named };

std::string hull_trace(const HullHistory& history, TracedPoints points = TracedPoints::counted);

} // namespace hullscope
