// What is left of a mesh's triangles once convex hulls are taken away.
#pragma once

#include "engine/hull/coarse_hull.hpp"

namespace hullscope::decomposition {

struct Uncovered {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
};

/// It holds all that is outside the hulls, once their faces are moved out by `margin`. It may hold more: triangles
/// that are small, or would take too long to clip, stay whole.
Uncovered uncovered(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                    std::span<const CoarseHull> hulls, double margin);

} // namespace hullscope::decomposition
