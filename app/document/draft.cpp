#include "app/document/draft.hpp"

#include "engine/mesh/part_look.hpp"
#include "engine/mesh/texels.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace hullscope {
namespace {

std::vector<Triangle> simplified(const Mesh& mesh, const Sphere& bounds, std::size_t size) {
    std::vector<glm::vec3> positions;
    positions.reserve(mesh.positions.size());
    for (const Vec3& position : mesh.positions) {
        positions.emplace_back((position - bounds.center) / bounds.radius);
    }
    std::vector<Triangle> triangles(mesh.triangles.size());
    const std::size_t indices =
        meshopt_simplifySloppy(triangles.front().data(), mesh.triangles.front().data(), 3 * triangles.size(),
                               &positions.front().x, positions.size(), sizeof(glm::vec3), 3 * size, 1.0F, nullptr);
    // Where nothing of it is as large as a cell, any of its triangles will do.
    const std::span kept =
        indices == 0 ? std::span(mesh.triangles).first(size) : std::span<const Triangle>(triangles).first(indices / 3);
    return {kept.begin(), kept.end()};
}

/// A corner of the mesh, from which a vertex of the draft takes its look.
struct Origin {
    Index part;
    Index triangle;
    Index corner;
};

/// Renumbers the vertices of `triangles` from 0, and returns the origin of each.
std::vector<Origin> renumber(const Mesh& mesh, std::vector<Triangle>& triangles) {
    std::vector<Index> numbers(mesh.positions.size(), no_index);
    Index count = 0;
    for (Triangle& triangle : triangles) {
        for (Index& vertex : triangle) {
            vertex = numbers[vertex] = numbers[vertex] == no_index ? count++ : numbers[vertex];
        }
    }
    std::vector<Origin> origins(count);
    for (Index part = 0; part < mesh.parts.size(); ++part) {
        const Index first = mesh.parts[part].first_triangle;
        for (Index triangle = first; triangle < first + mesh.parts[part].triangle_count; ++triangle) {
            for (Index corner = 0; corner < 3; ++corner) {
                if (const Index number = numbers[mesh.triangles[triangle][corner]]; number != no_index) {
                    origins[number] = {part, triangle, corner};
                }
            }
        }
    }
    return origins;
}

glm::u8vec4 color_at(const Mesh& mesh, const Origin& origin) {
    const PartLook look(mesh, mesh.parts[origin.part]);
    const glm::u8vec4 color = look.color(origin.triangle, origin.corner);
    const Material* material = look.textured();
    if (material == nullptr) {
        return color;
    }
    // The triangle's middle, since the corners of a leaf's card are cut out.
    const auto& [a, b, c] = mesh.uvs[origin.triangle];
    return PartLook::tinted(color, texel_at(*material, (a + b + c) / 3.0F));
}

Vec3 normal_of(const std::array<Vec3, 3>& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

} // namespace

Mesh make_draft(const Mesh& mesh, const Sphere& bounds, std::size_t size) {
    Mesh draft{.triangles = simplified(mesh, bounds, size)};
    const std::vector<Origin> origins = renumber(mesh, draft.triangles);
    std::vector<glm::u8vec4> colors;
    for (const Origin& origin : origins) {
        draft.positions.push_back(mesh.corners(origin.triangle)[origin.corner]);
        colors.push_back(color_at(mesh, origin));
    }
    const auto part_of = [&](const Triangle& corners) { // that of most of its corners
        return origins[origins[corners[1]].part == origins[corners[2]].part ? corners[1] : corners[0]].part;
    };
    std::ranges::sort(draft.triangles, {},
                      [&](const Triangle& corners) { return std::pair(part_of(corners), corners); });

    draft.parts.resize(mesh.parts.size());
    for (Index triangle = 0; triangle < draft.triangles.size(); ++triangle) {
        const Triangle& corners = draft.triangles[triangle];
        Part& part = draft.parts[part_of(corners)];
        part.first_triangle = part.triangle_count++ == 0 ? triangle : part.first_triangle;
        draft.appearance.colors.push_back({colors[corners[0]], colors[corners[1]], colors[corners[2]]});
        // Reducing turns some triangles over, and their backs are no fault of the mesh.
        draft.back_to_back.push_back(std::ranges::any_of(corners, [&](Index vertex) {
            const Origin& origin = origins[vertex];
            return PartLook(mesh, mesh.parts[origin.part]).two_sided(origin.triangle) ||
                   dot(normal_of(draft.corners(triangle)), normal_of(mesh.corners(origin.triangle))) <= 0;
        }));
    }
    return draft;
}

} // namespace hullscope
