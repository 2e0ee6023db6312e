// The edges that two triangles share.
#pragma once

#include "engine/mesh/buckets.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>

namespace hullscope::decomposition {

/// Of unit length, or zero.
inline Vec3 normal_of(std::span<const Vec3> at, const Triangle& corners) {
    return direction_of(cross(at[corners[1]] - at[corners[0]], at[corners[2]] - at[corners[0]]));
}

/// Calls `visit(from, to, left, right)` for each edge between two triangles that face the same way.
void each_hinge(std::size_t vertices, std::span<const Triangle> triangles, const auto& visit) {
    struct Side {
        Index to;
        Index triangle;
    };
    Buckets<Side> leaving(vertices, [&](auto put) {
        for (Index triangle = 0; triangle < triangles.size(); ++triangle) {
            for (std::size_t k = 0; k < 3; ++k) {
                put(triangles[triangle][k], {triangles[triangle][(k + 1) % 3], triangle});
            }
        }
    });
    for (Index from = 0; from < vertices; ++from) {
        std::ranges::sort(leaving[from], {}, [](const Side& side) { return std::pair(side.to, side.triangle); });
        for (const Side& side : leaving[from]) {
            if (side.to > from) {
                break;
            }
            const std::span<const Side> back = leaving[side.to];
            if (const auto twin = std::ranges::lower_bound(back, from, {}, &Side::to);
                twin != back.end() && twin->to == from) {
                visit(from, side.to, side.triangle, twin->triangle);
            }
        }
    }
}

} // namespace hullscope::decomposition
