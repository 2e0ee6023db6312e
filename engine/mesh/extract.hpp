// Some of a file's members, as a soup or a mesh of their own.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/mesh/outline.hpp"

#include <span>

namespace hullscope {

/// Has only the vertices and materials that these members use, in the file's order, and no nodes or warnings. It costs
/// what they do, however large the file is. Throws `Error` if a triangle uses a vertex that does not exist.
Soup extract(const Soup& soup, const Outline& outline, std::span<const Index> members);

/// As `measured_parts(soup)`, where the outline is known.
Soup measured_parts(Soup soup, const Outline& outline);

/// Each member welded alone, so that those which touch stay apart. Those of which only points are left are dropped.
std::vector<Mesh> weld_each(const Soup& soup, const Outline& outline, std::span<const Index> members, Weld how,
                            Progress* progress = nullptr);

} // namespace hullscope
