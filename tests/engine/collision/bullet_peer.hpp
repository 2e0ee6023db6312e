// The same questions put to Bullet, in doubles.
#pragma once

#include "engine/collision/gjk.hpp"

namespace hullscope::testing {

/// Negative for bodies that overlap. Neither may be a plane.
double bullet_distance(const Body& a, const Body& b);

/// When in one second they first touch. Only `b` may be a plane, and then it must not move.
std::optional<double> bullet_time_of_impact(const Body& a, const Body& b);

} // namespace hullscope::testing
