#include "engine/io/detail/polygons.hpp"

#include "engine/mesh/triangulate.hpp"

#include <algorithm>

namespace hullscope::io {
namespace {

constexpr Triangle no_corners{no_index, no_index, no_index};

void add_fan(std::span<const Index> corners, std::vector<Triangle>& triangles) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
}

/// Corner `i` of the polygon that `fan` was made from.
Index corner_of(std::span<const Triangle> fan, Index i) {
    return i < 2 ? fan[0][i] : fan[i - 2][2];
}

/// `pieces` number the polygon's corners. `copy` is room to work in.
void rewrite(std::span<Triangle> fan, std::span<const Triangle> pieces, std::vector<Triangle>& copy) {
    copy.assign(fan.begin(), fan.end());
    std::ranges::transform(pieces, fan.begin(), [&](const Triangle& piece) {
        return Triangle{corner_of(copy, piece[0]), corner_of(copy, piece[1]), corner_of(copy, piece[2])};
    });
}

} // namespace

void Polygons::add(std::span<const Index> corners, std::span<const Index> uv_indices,
                   std::span<const Index> normal_indices) {
    if (corners.size() < 3) {
        ++skipped_;
        return;
    }
    const std::size_t first = soup_.triangles.size();
    input_.check_limit(first + corners.size() - 2, limits::triangles, "triangles");
    if (corners.size() > 3) {
        fans_.push_back({static_cast<Index>(first), static_cast<Index>(corners.size())});
    }
    add_fan(corners, soup_.triangles);
    if (!uv_indices.empty()) {
        uv_indices_.resize(first, no_corners);
        add_fan(uv_indices, uv_indices_);
    }
    if (!normal_indices.empty()) {
        normal_indices_.resize(first, no_corners);
        add_fan(normal_indices, normal_indices_);
    }
}

void Polygons::triangulate_fans() {
    std::vector<TriangleDiagonals>& diagonals = soup_.appearance.diagonals;
    diagonals.resize(fans_.empty() ? 0 : soup_.triangles.size());
    std::vector<Vec3> points;
    std::vector<Triangle> pieces;
    std::vector<Triangle> copy;
    for (const auto& [first, corners] : fans_) {
        input_.report("Triangulating", first, soup_.triangles.size());
        const std::span fan = std::span(soup_.triangles).subspan(first, corners - 2);
        points.resize(corners);
        for (Index i = 0; i < corners; ++i) {
            points[i] = soup_.positions[corner_of(fan, i)];
        }
        triangulate(points, pieces, input_.progress());
        rewrite(fan, pieces, copy);
        for (std::vector<Triangle>* indices : {&uv_indices_, &normal_indices_}) {
            if (!indices->empty()) {
                rewrite(std::span(*indices).subspan(first, corners - 2), pieces, copy);
            }
        }
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            diagonals[first + i] = diagonals_of(pieces[i], corners);
        }
    }
}

void Polygons::finish(std::span<const Vec2> uvs, std::span<const glm::vec3> normals) {
    uv_indices_.resize(uvs.empty() || uv_indices_.empty() ? 0 : soup_.triangles.size(), no_corners);
    normal_indices_.resize(normals.empty() || normal_indices_.empty() ? 0 : soup_.triangles.size(), no_corners);
    triangulate_fans();
    const auto uv = [&](Index i) { return i < uvs.size() ? tame_uv({uvs[i].x, 1 - uvs[i].y}) : glm::vec2(0); };
    soup_.uvs.reserve(uv_indices_.size());
    for (const auto& [a, b, c] : uv_indices_) {
        soup_.uvs.push_back({uv(a), uv(b), uv(c)});
    }
    const auto normal = [&](Index i) { return i < normals.size() ? normals[i] : glm::vec3(0); };
    soup_.appearance.normals.reserve(normal_indices_.size());
    for (const auto& [a, b, c] : normal_indices_) {
        soup_.appearance.normals.push_back({normal(a), normal(b), normal(c)});
    }
    if (skipped_ > 0) {
        soup_.warnings.push_back("skipped " + counted(skipped_, "face") + " with fewer than 3 corners");
    }
}

glm::vec2 tame_uv(const Vec2& uv) {
    constexpr double largest = 1e7;
    return std::abs(uv.x) <= largest && std::abs(uv.y) <= largest ? glm::vec2(uv) : glm::vec2(0);
}

std::string bad_vertex(double index, std::size_t vertex_count) {
    return fmt::format("face uses vertex {}, but there are {}, counted from 0", index, vertex_count);
}

} // namespace hullscope::io
