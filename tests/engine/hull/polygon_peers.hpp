// The hulls of Qhull and Bullet, as the polygons that they give.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <string>
#include <vector>

namespace hullscope::testing {

struct PeerPolygons {
    std::vector<Vec3> positions;
    std::vector<std::vector<Index>> faces;
};

/// No faces if Qhull refuses the points.
PeerPolygons qhull_polygons(std::vector<Vec3> points, const std::string& options);

/// From `btConvexHullComputer`, in float32 as games build it.
PeerPolygons bullet_polygons(std::span<const Vec3> points);

} // namespace hullscope::testing
