// Which points a surface leaves outside, when it is meant to be their hull but may be anything.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <vector>

namespace hullscope {

class Progress;

struct OutsidePoint {
    Index point;
    Index triangle;  ///< The nearest.
    Vec3 nearest;    ///< On that triangle.
    double distance; ///< To there, and not to a plane: that of a sliver may lie anywhere.
};

/// Furthest first. The side is decided exactly, and a point on the surface is not outside. `triangles` index
/// `vertices`, and there is at least one.
std::vector<OutsidePoint> points_outside(std::span<const Vec3> points, std::span<const Vec3> vertices,
                                         std::span<const Triangle> triangles, Progress* progress = nullptr);

} // namespace hullscope
