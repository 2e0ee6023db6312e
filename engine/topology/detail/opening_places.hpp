// Finds where openings are.
#pragma once

#include "engine/topology/detail/air.hpp"
#include "engine/topology/openings.hpp"

namespace hullscope {

/// The classes of loops that were known as openings, and those that are now.
struct NewOpenings {
    Basis before;
    Basis after;
};

/// The narrowest place of each, widest first. They must be among the loops in the air around `thick`.
std::vector<Opening> locate_openings(AirClasses& classes, const Voxels& thick, const VoxelFrame& frame,
                                     NewOpenings wanted, Progress* progress);

} // namespace hullscope
