// Finds where openings are.
#pragma once

#include "engine/topology/detail/air.hpp"
#include "engine/topology/openings.hpp"

namespace hullscope {

/// Does what `AirClasses::add_loops_around` does, widest loop first, and gives the narrowest place of each new one.
std::vector<Opening> locate_openings(AirClasses& classes, const Voxels& thick, const VoxelFrame& frame, Basis& basis,
                                     Progress* progress);

} // namespace hullscope
