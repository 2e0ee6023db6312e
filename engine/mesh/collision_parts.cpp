#include "engine/mesh/collision_parts.hpp"

#include "engine/mesh/append_part.hpp"
#include "engine/mesh/role_names.hpp"

#include <algorithm>
#include <span>

namespace hullscope {
namespace {

bool is_collision(const Part& part) {
    return is_collision_name(part.name);
}

bool has_both_kinds(std::span<const Part> parts) {
    return std::ranges::any_of(parts, is_collision) && !std::ranges::all_of(parts, is_collision);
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
