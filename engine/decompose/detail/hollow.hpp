// A room that a hull fills. Its faces show only the door, which may be small.
#pragma once

#include "engine/decompose/detail/rough_hull.hpp"
#include "engine/decompose/detail/soundings.hpp"

namespace hullscope::decomposition {

/// The place in the hull that is furthest from the mesh, outside its solid and its cavities. None unless that is over
/// twice as far as `on_faces`, and over `least` and 1/30 of the hull's extent.
std::optional<Deviation> filled_hollow(Soundings& soundings, const RoughHull& hull, double on_faces, double least);

} // namespace hullscope::decomposition
