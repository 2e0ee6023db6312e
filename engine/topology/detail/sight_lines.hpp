// Which of the holes in a voxel solid can be seen through.
#pragma once

#include "engine/topology/detail/air.hpp"

namespace hullscope {

/// Adds to `seen` the classes of the straight lines that miss `solid`, each closed around the outside. Only those in
/// the span of `wanted` count, and the search ends when `seen` is all of it. It tries 867 directions, at most 7° apart,
/// but fewer where each has a great many gaps, as a tree does. `solid` contains that of `classes`, and `wanted`
/// contains `seen`.
void add_sight_lines(AirClasses& classes, const Voxels& solid, const Basis& wanted, Basis& seen, Progress* progress);

} // namespace hullscope
