// The parts and materials of an OBJ file, through tinyobjloader. The geometry is not its work: it rounds positions,
// and mishandles large and concave polygons.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/mesh/soup.hpp"

namespace hullscope::io::obj {

/// An OBJ file without its geometry.
struct Outline {
    /// The `o`, `g` and `usemtl` statements in UTF-8. Each run of faces between them is "f N": its first is triangle N,
    /// from 1.
    std::string statements;
    std::vector<std::string> libraries; ///< What follows each `mtllib`.
};

/// Adds the parts, and the materials that they use, to a soup that has its triangles and UVs.
void read_parts(const Source& source, const Outline& outline, Soup& soup);

} // namespace hullscope::io::obj
