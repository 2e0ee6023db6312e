// The edges and faces of a mesh's own polygons, one by one. It is meant for small meshes; `measure_topology` counts
// those of any.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

struct PolygonFace {
    std::vector<Index> corners; ///< In order.
    std::vector<Index> triangles;
    std::vector<Edge> diagonals;
};

struct Elements {
    std::vector<Edge> edges; ///< Each has its lower vertex first, and they are in the order of their higher ones.
    std::vector<PolygonFace> faces; ///< In the order of their first triangles.
};

Elements elements_of(const Mesh& mesh);

/// The mean of its corners.
Vec3 middle_of(const PolygonFace& face, const Mesh& mesh);

} // namespace hullscope
