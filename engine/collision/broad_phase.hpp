// The cheap tests between bounding volumes. Volumes that only touch overlap, and any may be infinite.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <vector>

namespace hullscope {

/// Two bodies by their index, the lower first.
using BodyPair = std::array<Index, 2>;

inline bool overlap(const Sphere& a, const Sphere& b) {
    return distance(a.center, b.center) <= a.radius + b.radius;
}

inline bool overlap_on_axis(const Aabb& a, const Aabb& b, int axis) {
    return a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis];
}

inline bool overlap(const Aabb& a, const Aabb& b) {
    return overlap_on_axis(a, b, 0) && overlap_on_axis(a, b, 1) && overlap_on_axis(a, b, 2);
}

/// The pairs of boxes that overlap, in ascending order. It takes n log n time, plus one test for each pair that
/// overlaps on the axis along which the boxes are most spread out.
std::vector<BodyPair> sweep_and_prune(std::span<const Aabb> boxes);

} // namespace hullscope
