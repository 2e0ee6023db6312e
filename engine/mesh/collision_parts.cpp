#include "engine/mesh/collision_parts.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace hullscope {
namespace {

/// Unreal's prefixes, and Godot's suffixes.
bool is_collision(const Part& part) {
    const auto starts = [&](const char* prefix) { return part.name.starts_with(prefix); };
    const auto ends = [&](const char* suffix) { return part.name.ends_with(suffix); };
    return std::ranges::any_of(std::array{"UCX_", "UBX_", "USP_", "UCP_"}, starts) ||
           std::ranges::any_of(std::array{"-colonly", "-convcolonly"}, ends);
}

bool has_both_kinds(std::span<const Part> parts) {
    return std::ranges::any_of(parts, is_collision) && !std::ranges::all_of(parts, is_collision);
}

template <class SoupOrMesh>
void append_part(const SoupOrMesh& from, Part part, Soup& to) {
    const auto copy = [&](const auto& source, auto& target) {
        const auto range = std::span(source).subspan(part.first_triangle, part.triangle_count);
        target.insert(target.end(), range.begin(), range.end());
    };
    const auto first = static_cast<Index>(to.triangles.size());
    copy(from.triangles, to.triangles);
    if (!from.uvs.empty()) {
        copy(from.uvs, to.uvs);
    }
    for_each_array(to.appearance, from.appearance, [&](auto& target, const auto& source) { copy(source, target); });
    part.first_triangle = first;
    to.parts.push_back(std::move(part));
}

} // namespace

void set_collision_parts_last(Soup& soup) {
    if (!has_both_kinds(soup.parts)) {
        return;
    }
    Soup sorted;
    for (const bool collision : {false, true}) {
        for (const Part& part : soup.parts) {
            if (is_collision(part) == collision) {
                append_part(soup, part, sorted);
            }
        }
    }
    soup.triangles = std::move(sorted.triangles);
    soup.uvs = std::move(sorted.uvs);
    soup.appearance = std::move(sorted.appearance);
    soup.parts = std::move(sorted.parts);
    soup.warnings.push_back(fmt::format("collision parts such as '{}' count in the topology, but not for openings or "
                                        "in an export for an engine",
                                        printable(soup.parts.back().name)));
}

std::optional<Mesh> visible_parts(const Mesh& mesh) {
    if (!has_both_kinds(mesh.parts)) {
        return std::nullopt;
    }
    Soup soup{.positions = mesh.positions,
              .materials = mesh.materials,
              .metres_per_unit = mesh.metres_per_unit,
              .up = mesh.up};
    std::vector<bool> back_to_back;
    for (const Part& part : mesh.parts) {
        if (!is_collision(part)) {
            append_part(mesh, part, soup);
            const auto first = mesh.back_to_back.begin() + part.first_triangle;
            back_to_back.insert(back_to_back.end(), first, first + part.triangle_count);
        }
    }
    Mesh visible = weld(std::move(soup), Weld::off()); // which only drops the vertices that are no longer used
    visible.back_to_back = std::move(back_to_back);
    return visible;
}

} // namespace hullscope
