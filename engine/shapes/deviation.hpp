// How far one surface strays from another: the one-sided Hausdorff distance.
#pragma once

#include "engine/shapes/surface_distance.hpp"

namespace hullscope {

struct Deviation {
    double distance = 0;
    Vec3 from{0}; ///< The place that is furthest from the other surface.
    Vec3 to{0};   ///< The nearest place there.
};

/// The true distance is at most 1% or `resolution` greater than the one that is found.
Deviation furthest_from(const SurfaceDistance& other, std::span<const Vec3> vertices,
                        std::span<const Triangle> triangles, double resolution, Progress* progress);

} // namespace hullscope
