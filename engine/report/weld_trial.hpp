// Tries a weld before it is suggested.
#pragma once

#include "engine/mesh/seams.hpp"
#include "engine/topology/topology.hpp"

namespace hullscope {

/// A seam whose weld closes boundary edges and harms nothing. `topology` is the mesh's, with its marks. Only a mesh
/// that has a near seam is welded and measured again, at most four times.
std::optional<NearSeam> seam_worth_welding(const Mesh& mesh, const Topology& topology, Progress* progress = nullptr);

} // namespace hullscope
