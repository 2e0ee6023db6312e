// Turns a box, or a hull that is still being built, into a `Collider`.
#pragma once

#include "engine/hull/detail/hull_builder.hpp"
#include "engine/hull/refining_hull.hpp"

namespace hullscope {

Collider box_collider(const Aabb& box);

/// The builder's faces, without those at the point `apex`. A flat cloud is built as a pyramid, and this is its base.
Collider hull_collider(const HullBuilder& builder, std::span<const Vec3> points, Index apex, double margin);

} // namespace hullscope
