// The edits with which Euler's formula is taught: two that keep χ, and one that does not.
#pragma once

#include "engine/mesh/elements.hpp"

#include <span>
#include <string_view>

namespace hullscope {

struct Edit {
    enum class Kind {
        split_edge,  ///< By a vertex in its middle.
        split_face,  ///< By an edge between two of its corners; a triangle, by a vertex that is joined to all three.
        remove_face, ///< With the edges and vertices that no other face has.
    };

    Kind kind;
    Index element; ///< Among the edges or the faces of `elements_of` the mesh, as the edits before have left it.

    bool operator==(const Edit&) const = default;
};

/// Each is made anew whenever the mesh is, so there is a limit.
inline constexpr std::size_t max_edits = 200;

/// For a small soup of bare triangles and diagonals. Throws `Error` if an element does not exist, is too small to
/// split or is the last face.
Soup edited(Soup soup, std::span<const Edit> edits);

/// The edge that would split the face. None for a triangle.
std::optional<Edge> splitting_edge(const PolygonFace& face);

/// "split-edge:5,remove-face:2", which counts from 1.
std::string edits_text(std::span<const Edit> edits);

/// Reads that, or throws `Error`.
std::vector<Edit> parse_edits(std::string_view text);

} // namespace hullscope
