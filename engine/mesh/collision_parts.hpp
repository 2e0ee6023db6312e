// Collision shapes in a mesh that is measured with all its parts. They hide no opening, and an export replaces them.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

/// Moves them behind the others, so that of two equal triangles welding keeps the visible one.
void set_collision_parts_last(Soup& soup);

/// The mesh without such parts. Nothing if it has none, or only those.
std::optional<Mesh> visible_parts(const Mesh& mesh);

} // namespace hullscope
