// A reduced copy of a large mesh, to be drawn while the camera moves.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

/// It has about `size` triangles, and is only for drawing. Its parts are those of `mesh`, though some may be empty, and
/// its vertex colours stand for the materials and textures too. `bounds` encloses the mesh.
Mesh make_draft(const Mesh& mesh, const Sphere& bounds, std::size_t size);

} // namespace hullscope
