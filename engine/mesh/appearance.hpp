// What a file says about the look of each triangle. All but the diagonals, which are counted, is read only on request.
#pragma once

#include "engine/core/vec.hpp"

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstdint>
#include <vector>

namespace hullscope {

using TriangleUvs = std::array<glm::vec2, 3>;

/// Of unit length, or zero where the file gives none.
using TriangleNormals = std::array<glm::vec3, 3>;

/// sRGB with straight alpha, and white where the file gives none. They multiply the material's colour.
using TriangleColors = std::array<glm::u8vec4, 3>;

/// Whether the side from each corner to the next lies inside one of the file's polygons.
using TriangleDiagonals = std::array<bool, 3>;

/// Each array is empty, or has one entry a triangle. Values belong to corners, so welding loses none of them.
struct Appearance {
    std::vector<TriangleNormals> normals;
    std::vector<TriangleColors> colors;
    std::vector<TriangleDiagonals> diagonals;
    std::vector<std::vector<TriangleUvs>> further_uvs; ///< The sets that the base texture does not use, in order.
};

/// Calls `visit(array_of_to, array_of_from)` for each array that `from` has filled. They may be the same object.
void for_each_array(Appearance& to, const Appearance& from, auto visit) {
    const auto if_filled = [&](auto& target, const auto& source) {
        if (!source.empty()) {
            visit(target, source);
        }
    };
    if_filled(to.normals, from.normals);
    if_filled(to.colors, from.colors);
    if_filled(to.diagonals, from.diagonals);
    if (to.further_uvs.size() < from.further_uvs.size()) {
        to.further_uvs.resize(from.further_uvs.size());
    }
    for (std::size_t set = 0; set < from.further_uvs.size(); ++set) {
        if_filled(to.further_uvs[set], from.further_uvs[set]);
    }
}

} // namespace hullscope
