// Traces the outline of an opening, by casting rays from its neck.
#pragma once

#include "engine/topology/detail/voxels.hpp"
#include "engine/topology/openings.hpp"

namespace hullscope {

/// `neck` is the index of an empty voxel of `thick`, with `clearance` voxels of room around it.
Opening trace_rim(const Voxels& thick, const VoxelFrame& frame, Index neck, double clearance);

} // namespace hullscope
