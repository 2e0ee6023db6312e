#include "engine/io/detail/polygons.hpp"

#include "engine/core/text.hpp"
#include "engine/io/limits.hpp"
#include "engine/mesh/triangulate.hpp"

namespace hullscope::io {
namespace {

/// The corners of the polygon that `fan` was made from.
template <class Corner>
void unfan(std::span<const std::array<Corner, 3>> fan, std::vector<Corner>& corners) {
    corners.assign({fan[0][0], fan[0][1]});
    for (const auto& triangle : fan) {
        corners.push_back(triangle[2]);
    }
}

template <class Corner>
void refill(std::span<std::array<Corner, 3>> fan, std::span<const Triangle> pieces, std::vector<Corner>& corners) {
    unfan<Corner>(fan, corners);
    for (std::size_t i = 0; i < fan.size(); ++i) {
        fan[i] = {corners[pieces[i][0]], corners[pieces[i][1]], corners[pieces[i][2]]};
    }
}

} // namespace

void Polygons::add(std::span<const Index> corners, std::span<const glm::vec2> uvs) {
    if (corners.size() < 3) {
        ++skipped_;
        return;
    }
    const std::size_t first = soup_.triangles.size();
    source_.check_limit(first + corners.size() - 2, limits::triangles, "triangles");
    if (corners.size() > 3) {
        fans_.push_back({static_cast<Index>(first), static_cast<Index>(corners.size())});
    }
    if (!uvs.empty()) {
        soup_.uvs.resize(first);
    }
    for (std::size_t i = 2; i < corners.size(); ++i) {
        soup_.triangles.push_back({corners[0], corners[i - 1], corners[i]});
        if (!uvs.empty()) {
            soup_.uvs.push_back({uvs[0], uvs[i - 1], uvs[i]});
        }
    }
}

void Polygons::triangulate_run(const Run& run) {
    const std::span<Triangle> fan = std::span(soup_.triangles).subspan(run.first_triangle, run.corners - 2);
    unfan<Index>(fan, indices_);
    points_.clear();
    for (const Index index : indices_) {
        points_.push_back(soup_.positions[index]);
    }
    triangulate(points_, pieces_, source_.progress());
    refill(fan, pieces_, indices_);
    if (!soup_.uvs.empty()) {
        refill(std::span(soup_.uvs).subspan(run.first_triangle, fan.size()), pieces_, uvs_);
    }
}

void Polygons::finish() {
    if (!soup_.uvs.empty()) {
        soup_.uvs.resize(soup_.triangles.size());
    }
    for (std::size_t i = 0; i < fans_.size(); ++i) {
        if (i % 4096 == 0) {
            const double fraction = static_cast<double>(i) / static_cast<double>(fans_.size());
            report_progress(source_.progress(), "Triangulating", fraction);
        }
        triangulate_run(fans_[i]);
    }
    if (skipped_ > 0) {
        soup_.warnings.push_back("skipped " + counted(skipped_, "face") + " with fewer than 3 corners");
    }
}

} // namespace hullscope::io
