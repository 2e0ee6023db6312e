// Openings of two versions of one mesh, counted so that they can be compared.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

/// As `find_openings(mesh).count`, but with the voxels of `original`. On a grid of its own, a hole near the limit could
/// come or go though nothing around it has changed.
std::int64_t count_openings_on_grid_of(const Mesh& original, const Mesh& mesh, Progress* progress = nullptr);

} // namespace hullscope
