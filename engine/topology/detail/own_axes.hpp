// Three axes that turn with a mesh, so that what is sampled along them is the same in any pose.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/mat3x3.hpp>

namespace hullscope {

/// They follow the mesh's right angles if most of those agree, and else its principal axes. The first is the longest.
/// `bounds` is its smallest enclosing sphere, whose radius must not be 0.
glm::dmat3 own_axes(const Mesh& mesh, const Sphere& bounds);

} // namespace hullscope
