// A small picture of a mesh, drawn with no graphics library.
#pragma once

#include "engine/mesh/mesh.hpp"

namespace hullscope {

inline constexpr int thumbnail_size = 96;

/// From the three-quarter direction, lit, with its colours, textures and cut-outs, on a clear background.
Image draw_thumbnail(const Mesh& mesh);

} // namespace hullscope
