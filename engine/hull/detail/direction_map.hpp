// A convex body around the origin, stored as how far it surely reaches in each direction.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <vector>

namespace hullscope {

/// Takes a point p to rows · (p − center). The rows are lower triangular.
struct AffineMap {
    Vec3 center;
    std::array<Vec3, 3> rows;

    [[nodiscard]] Vec3 apply(const Vec3& point) const {
        return {dot(rows[0], point - center), dot(rows[1], point - center), dot(rows[2], point - center)};
    }
};

/// Directions are the cells of a cube map. Its side 2a + s is where axis a has the largest size, positive for s = 0;
/// its rows follow the next axis and its columns the one after.
struct DirectionMap {
    AffineMap frame;
    int cells = 0;            ///< Along each edge of a side.
    std::vector<float> reach; ///< A mapped point whose largest coordinate is smaller than this is inside.
};

/// Writes the positions in `points` of those that are not surely inside to `kept`, which must be as long, and returns
/// how many there are. It runs in SIMD.
std::size_t keep_outer_points(const DirectionMap& map, std::span<const Vec3> points, std::span<Index> kept);

} // namespace hullscope
