// What every soup that a reader gives must keep to. The tests and the fuzzers both check it.
#pragma once

#include "engine/io/detail/words.hpp"
#include "engine/mesh/soup.hpp"

#include <algorithm>

namespace hullscope::testing {

inline bool has_sound_geometry(const Soup& soup) {
    const auto is_point = [&](const Vec3& point) {
        return (io::is_coordinate(point.x) && io::is_coordinate(point.y) && io::is_coordinate(point.z)) ||
               (soup.triangles.empty() && io::is_missed_return(point));
    };
    const auto is_in_range = [&](const Triangle& corners) { return std::ranges::max(corners) < soup.positions.size(); };
    std::size_t covered = 0;
    for (const Part& part : soup.parts) {
        if (part.first_triangle != covered || (part.material != no_index && part.material >= soup.materials.size())) {
            return false;
        }
        covered += part.triangle_count;
    }
    return std::ranges::all_of(soup.positions, is_point) && std::ranges::all_of(soup.triangles, is_in_range) &&
           (soup.uvs.empty() || soup.uvs.size() == soup.triangles.size()) &&
           (soup.parts.empty() || covered == soup.triangles.size());
}

inline bool has_sound_nodes(const Soup& soup) {
    const auto is_sound = [&](const FileNode& node) {
        return !node.name.empty() && (node.parent == no_index || node.parent < &node - soup.nodes.data());
    };
    const auto is_placed = [&](const Part& part) {
        return soup.nodes.empty() ? part.node == no_index : part.node < soup.nodes.size();
    };
    return std::ranges::all_of(soup.nodes, is_sound) && std::ranges::all_of(soup.parts, is_placed);
}

inline bool has_sound_appearance(const Soup& soup) {
    const auto fits = [&](const auto& entries) { return entries.empty() || entries.size() == soup.triangles.size(); };
    const auto are_unit_or_zero = [](const TriangleNormals& normals) {
        return std::ranges::all_of(
            normals, [](const glm::vec3& n) { return n == glm::vec3(0) || std::abs(length(n) - 1) < 1e-5F; });
    };
    const auto& [normals, colors, diagonals, further_uvs] = soup.appearance;
    return fits(normals) && fits(colors) && fits(diagonals) && std::ranges::all_of(further_uvs, fits) &&
           std::ranges::all_of(normals, are_unit_or_zero);
}

/// Diagonals do not count, since they are always read.
inline bool has_appearance(const Soup& soup) {
    const auto& [normals, colors, diagonals, further_uvs] = soup.appearance;
    return !normals.empty() || !colors.empty() || !further_uvs.empty();
}

/// Of one file, read without and with its appearance.
inline bool keep_promises(const Soup& bare, const Soup& dressed) {
    const auto same_point = [](const Vec3& a, const Vec3& b) {
        return a == b || (io::is_missed_return(a) && io::is_missed_return(b));
    };
    return has_sound_geometry(dressed) && has_sound_nodes(dressed) && has_sound_appearance(dressed) &&
           !has_appearance(bare) && std::ranges::equal(bare.positions, dressed.positions, same_point) &&
           bare.triangles == dressed.triangles && bare.uvs == dressed.uvs &&
           bare.appearance.diagonals == dressed.appearance.diagonals && bare.warnings == dressed.warnings &&
           bare.parts.size() == dressed.parts.size() && bare.nodes.size() == dressed.nodes.size();
}

} // namespace hullscope::testing
