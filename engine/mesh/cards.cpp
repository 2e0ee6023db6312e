#include "engine/mesh/cards.hpp"

#include "engine/core/union_find.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace hullscope {
namespace {

using Island = std::vector<Index>;

/// The part's UV islands in which something is cut out. A wall may share an atlas, and so a material,
/// with a grille, while the middle of a finely cut leaf is solid.
std::vector<Island> cut_out_islands(const Mesh& mesh, const Part& part, const CutoutMask& mask) {
    using Corner = std::tuple<Index, std::uint64_t, Index>; // the vertex, the bits of its UV, the triangle
    std::vector<Corner> corners;
    for (Index i = 0; i < part.triangle_count; ++i) {
        for (std::size_t k = 0; k < 3; ++k) {
            const glm::vec2 uv = mesh.uvs[part.first_triangle + i][k];
            corners.emplace_back(mesh.triangles[part.first_triangle + i][k],
                                 std::bit_cast<std::uint64_t>(std::array{uv.x, uv.y}), i);
        }
    }
    std::ranges::sort(corners);
    UnionFind islands(part.triangle_count);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const auto [vertex, uv, triangle] = corners[i - 1];
        if (std::get<0>(corners[i]) == vertex && std::get<1>(corners[i]) == uv) {
            islands.join(triangle, std::get<2>(corners[i]));
        }
    }
    std::vector<bool> is_cut(part.triangle_count);
    for (Index i = 0; i < part.triangle_count; ++i) {
        if (mask.coverage(mesh.uvs[part.first_triangle + i]) != Coverage::solid) {
            is_cut[islands.find(i)] = true;
        }
    }
    std::vector<Island> by_first(part.triangle_count);
    for (Index i = 0; i < part.triangle_count; ++i) {
        if (is_cut[islands.find(i)]) {
            by_first[islands.find(i)].push_back(part.first_triangle + i);
        }
    }
    std::erase(by_first, Island());
    return by_first;
}

/// Whether each vertex lies on a sheet that has a back, however the two sides were triangulated: there the normals,
/// weighted by angle, cancel.
std::vector<bool> backed_vertices(const Mesh& mesh, const std::vector<Index>& triangles) {
    std::vector<Vec3> normals(triangles.empty() ? 0 : mesh.positions.size(), Vec3{0});
    std::vector<double> angles(normals.size());
    for (const Index triangle : triangles) {
        const std::array<Vec3, 3> p = mesh.corners(triangle);
        const Vec3 normal = cross(p[1] - p[0], p[2] - p[0]);
        const double size = length(normal);
        for (std::size_t k = 0; k < 3 && size > 0; ++k) {
            const double angle = std::atan2(size, dot(p[(k + 1) % 3] - p[k], p[(k + 2) % 3] - p[k]));
            angles[mesh.triangles[triangle][k]] += angle;
            normals[mesh.triangles[triangle][k]] += normal * (mesh.back_to_back[triangle] ? 0 : angle / size);
        }
    }
    std::vector<bool> backed(normals.size());
    for (std::size_t vertex = 0; vertex < backed.size(); ++vertex) {
        backed[vertex] = length(normals[vertex]) < 0.2 * angles[vertex];
    }
    return backed;
}

} // namespace

std::vector<Card> two_sided_cards(const Mesh& mesh, const Cutouts& cutouts) {
    std::vector<Card> cards;
    std::vector<Index> one_sided;
    const auto is_flagged = [&](Index part) { return mesh.materials[mesh.parts[part].material].two_sided; };
    for (Index part = 0; part < mesh.parts.size(); ++part) {
        if (const CutoutMask* mask = cutouts.of(mesh.parts[part]);
            mask != nullptr && mask->whole() == Coverage::mixed) {
            for (Island& island : cut_out_islands(mesh, mesh.parts[part], *mask)) {
                one_sided.insert(one_sided.end(), island.begin(), is_flagged(part) ? island.begin() : island.end());
                cards.push_back({part, std::move(island)});
            }
        }
    }
    double total = 0;
    const std::vector<bool> backed = backed_vertices(mesh, one_sided);
    for (Card& card : cards) {
        for (const Index triangle : card.triangles) {
            if (is_flagged(card.part) || mesh.back_to_back[triangle]) {
                card.share += mesh.area(triangle);
            } else if (std::ranges::all_of(mesh.triangles[triangle], [&](Index vertex) { return backed[vertex]; })) {
                card.share += mesh.area(triangle) / 2;
                total -= mesh.area(triangle) / 2;
            }
        }
    }
    std::erase_if(cards, [](const Card& card) { return card.share == 0; });
    for (std::size_t triangle = 0; triangle < mesh.triangles.size() && !cards.empty(); ++triangle) {
        total += mesh.area(triangle);
    }
    for (Card& card : cards) {
        card.share /= total;
    }
    return cards;
}

double share_of(std::span<const Card> cards) {
    double share = 0;
    for (const Card& card : cards) {
        share += card.share;
    }
    return share;
}

} // namespace hullscope
