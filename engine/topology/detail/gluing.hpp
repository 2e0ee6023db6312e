// How a mesh's triangles are glued into patches.
#pragma once

#include "engine/mesh/mesh.hpp"

#include <span>

namespace hullscope {

// Side 3t + k of triangle t runs from its corner k to its next corner. A corner has the number of the side it starts.

inline Index next_side(Index side) {
    return side % 3 == 2 ? side - 2 : side + 1;
}

inline Index previous_side(Index side) {
    return side % 3 == 0 ? side + 2 : side - 1;
}

inline Index vertex_at(std::span<const Triangle> triangles, Index corner) {
    return triangles[corner / 3][corner % 3];
}

inline Edge edge_of(std::span<const Triangle> triangles, Index side) {
    return {vertex_at(triangles, side), vertex_at(triangles, next_side(side))};
}

/// An edge with three or more triangles.
struct Junction {
    Edge edge;
    std::vector<Index> sides; ///< Sorted by patch.
};

struct Gluing {
    std::vector<Index> mate; ///< For each side, the one that it is glued to within its patch, or `no_index`.
    std::vector<Junction> junctions;
    std::vector<Index> patch_of_triangle;
    std::vector<Index> first_triangles; ///< Of each patch, ascending.
    std::vector<bool> turned;           ///< Whether a triangle must be turned over to agree with its patch's first.
    std::vector<Index> seam;            ///< One side of each glued edge whose triangles disagree even then.
};

/// For each side, the other one of its edge if that has exactly two, or else `no_index`.
std::vector<Index> mates_of(const Mesh& mesh, Progress* progress);

Gluing glue(const Mesh& mesh, Progress* progress);

} // namespace hullscope
