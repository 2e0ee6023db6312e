// Finds the seams of a mesh that were meant to be closed and miss by rounding.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/mesh/seams.hpp"

namespace hullscope {

/// Nothing unless a miss is below 1/5,000 of the bounding box's diagonal, and well below the edges beside it. To close
/// the seam, weld again with `Weld::within(seam.weld_distance)`.
std::optional<NearSeam> find_near_seam(const Mesh& mesh, Progress* progress = nullptr);

} // namespace hullscope
