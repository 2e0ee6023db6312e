// From where a step of GJK can be read. A direction points at the viewer, and is of unit length.
#pragma once

#include "engine/collision/gjk_steps.hpp"

namespace hullscope {

/// From 0 to 1: the least share of its true size that any distance among the origin, the simplex's corners and its
/// edges keeps in the picture. The search direction counts too, and a separating plane has to be seen from its side.
double clarity(const GjkStep& step, const Vec3& direction);

/// `present` if the steps are clear enough from there, or else a direction near it from which they are.
Vec3 clear_direction(std::span<const GjkStep> steps, const Vec3& present);

} // namespace hullscope
