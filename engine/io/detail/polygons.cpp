#include "engine/io/detail/polygons.hpp"

#include "engine/core/text.hpp"
#include "engine/io/limits.hpp"
#include "engine/mesh/triangulate.hpp"

#include <fmt/core.h>

namespace hullscope::io {
namespace {

constexpr Triangle no_uvs{no_index, no_index, no_index};

void add_fan(std::span<const Index> corners, std::vector<Triangle>& triangles) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles.push_back({corners[0], corners[i - 1], corners[i]});
    }
}

/// The corners of the polygon that `fan` was made from.
void unfan(std::span<const Triangle> fan, std::vector<Index>& corners) {
    corners.assign({fan[0][0], fan[0][1]});
    for (const Triangle& triangle : fan) {
        corners.push_back(triangle[2]);
    }
}

void rewrite(std::span<Triangle> fan, std::span<const Triangle> pieces, std::span<const Index> corners) {
    for (std::size_t i = 0; i < fan.size(); ++i) {
        fan[i] = {corners[pieces[i][0]], corners[pieces[i][1]], corners[pieces[i][2]]};
    }
}

} // namespace

void Polygons::add(std::span<const Index> corners, std::span<const Index> uv_indices) {
    if (corners.size() < 3) {
        ++skipped_;
        return;
    }
    const std::size_t first = soup_.triangles.size();
    source_.check_limit(first + corners.size() - 2, limits::triangles, "triangles");
    if (corners.size() > 3) {
        fans_.push_back({static_cast<Index>(first), static_cast<Index>(corners.size())});
    }
    add_fan(corners, soup_.triangles);
    if (!uv_indices.empty()) {
        uv_indices_.resize(first, no_uvs);
        add_fan(uv_indices, uv_indices_);
    }
}

void Polygons::triangulate_fans() {
    std::vector<Index> corners;
    std::vector<Vec3> points;
    std::vector<Triangle> pieces;
    for (std::size_t i = 0; i < fans_.size(); ++i) {
        if (i % 4096 == 0) {
            const double fraction = static_cast<double>(i) / static_cast<double>(fans_.size());
            report_progress(source_.progress(), "Triangulating", fraction);
        }
        const auto fan_in = [&](std::span<Triangle> all) {
            return all.subspan(fans_[i].first_triangle, fans_[i].corners - 2);
        };
        unfan(fan_in(soup_.triangles), corners);
        points.clear();
        for (const Index corner : corners) {
            points.push_back(soup_.positions[corner]);
        }
        triangulate(points, pieces, source_.progress());
        rewrite(fan_in(soup_.triangles), pieces, corners);
        if (!uv_indices_.empty()) {
            unfan(fan_in(uv_indices_), corners);
            rewrite(fan_in(uv_indices_), pieces, corners);
        }
    }
}

void Polygons::look_up(std::span<const Vec2> uvs) {
    const auto uv = [&](Index i) { return i < uvs.size() ? tame_uv({uvs[i].x, 1 - uvs[i].y}) : glm::vec2(0); };
    soup_.uvs.reserve(uv_indices_.size());
    for (const auto& [a, b, c] : uv_indices_) {
        soup_.uvs.push_back({uv(a), uv(b), uv(c)});
    }
}

void Polygons::finish(std::span<const Vec2> uvs) {
    uv_indices_.resize(uvs.empty() || uv_indices_.empty() ? 0 : soup_.triangles.size(), no_uvs);
    triangulate_fans();
    look_up(uvs);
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
