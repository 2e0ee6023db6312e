// The materials of an OBJ file, from its MTL libraries.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

#include <span>

namespace hullscope::io::obj {

/// Fills in the soup's materials, which have only their names so far. `libraries` is what followed each `mtllib`.
void read_materials(const InputStream& input, std::span<const std::string> libraries, Soup& soup);

} // namespace hullscope::io::obj
