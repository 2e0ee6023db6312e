// A small mesh as an OBJ file of its own polygons, which is how the samples are shipped and their edits saved.
#pragma once

#include "engine/mesh/mesh.hpp"

#include <string_view>

namespace hullscope {

/// One object, whose coordinates are rounded to that many decimals. If it has materials, they are in `name`.mtl.
std::string polygon_obj(const Mesh& mesh, std::string_view name, int decimals);

/// The colours of its materials.
std::string polygon_mtl(const Mesh& mesh);

/// What a sample's files are called: "coarse-moebius-strip".
std::string sample_file_stem(std::string_view sample);

} // namespace hullscope
