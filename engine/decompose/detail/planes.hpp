// The planes that are worth trying on a piece. They come from its own shape, so they turn with the mesh.
#pragma once

#include "engine/decompose/detail/workpiece.hpp"

namespace hullscope::decomposition {

/// Those of its faces and concave edges, at most `most` of each, and some through its worst place and its middle.
std::vector<CuttingPlane> candidate_planes(const Workpiece& body, const Shards& shards, const RoughHull& hull,
                                           const Deviation& worst, std::size_t most);

} // namespace hullscope::decomposition
