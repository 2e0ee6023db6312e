// Copies a run of triangles, with all that belongs to them.
#pragma once

#include "engine/mesh/soup.hpp"

#include <span>

namespace hullscope {

/// The triangles keep their vertices' indices, and the part its material's.
template <class SoupOrMesh>
void append_part(const SoupOrMesh& from, Part part, Soup& to) {
    const auto copy = [&](auto& target, const auto& source) {
        const auto range = std::span(source).subspan(part.first_triangle, part.triangle_count);
        target.insert(target.end(), range.begin(), range.end());
    };
    const auto first = static_cast<Index>(to.triangles.size());
    copy(to.triangles, from.triangles);
    if (!from.uvs.empty()) {
        copy(to.uvs, from.uvs);
    }
    for_each_array(to.appearance, from.appearance, copy);
    part.first_triangle = first;
    to.parts.push_back(std::move(part));
}

} // namespace hullscope
