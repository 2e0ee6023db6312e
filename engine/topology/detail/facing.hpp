// Which way closed patches face.
#pragma once

#include "engine/topology/topology.hpp"

namespace hullscope {

/// Fills `Patch::facing`, `inside_out_patches` and their marks, given all else. `turned` is that of `Gluing`. Unless
/// something faces inwards, it is one pass over the triangles.
void find_facings(const Mesh& mesh, const std::vector<bool>& turned, Topology& topology, Progress* progress);

/// A mesh that was not made by welding may have no such entries.
inline bool is_back_to_back(const Mesh& mesh, Index triangle) {
    return triangle < mesh.back_to_back.size() && mesh.back_to_back[triangle];
}

} // namespace hullscope
