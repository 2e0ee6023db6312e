// Undoes what rounding does to flat faces: it lifts points off them, and folds them along their diagonals.
#pragma once

#include "engine/hull/detail/coarse/polytope.hpp"

namespace hullscope::coarse {

/// Removes vertices that are within `tolerance` of the hull of their neighbours, until there are none.
Polytope without_flat_vertices(Polytope hull, double tolerance, Progress* progress);

struct MergedFaces {
    std::size_t count = 0;
    std::vector<Edge> edges; ///< Those between two faces.
};

/// A face starts from the largest free triangle, and takes in all around it that are within `tolerance` of its plane.
MergedFaces merged_faces(const Polytope& hull, double tolerance);

} // namespace hullscope::coarse
