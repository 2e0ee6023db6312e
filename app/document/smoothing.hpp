// Normals for a mesh whose file gives none.
#pragma once

#include "engine/mesh/mesh.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_int3_sized.hpp>

namespace hullscope {

/// Of length 127, which is good to half a degree, or zero.
using PackedNormal = glm::i8vec3;
using PackedNormals = std::array<PackedNormal, 3>;

inline PackedNormal pack_normal(const glm::vec3& unit) {
    return glm::ivec3(unit * 127.0F + 128.5F) - 128;
}

/// Each corner gets the mean normal of the faces at its vertex that are within 40° of its own, weighted by their angles
/// there. So a cube, an icosahedron and a chamfer stay crisp, and a prism of ten sides is round.
std::vector<PackedNormals> smooth_by_angle(const Mesh& mesh, Progress* progress = nullptr);

} // namespace hullscope
