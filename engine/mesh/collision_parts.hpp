// Parts that a game engine takes for collision shapes by their names, and does not draw.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

/// Warns of such parts, and moves them behind the others, so that of two equal triangles welding keeps the visible one.
void set_collision_parts_last(Soup& soup);

/// The mesh without such parts. Nothing if it has none, or only those.
std::optional<Mesh> visible_parts(const Mesh& mesh);

} // namespace hullscope
