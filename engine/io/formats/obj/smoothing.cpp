#include "engine/io/formats/obj/smoothing.hpp"

#include "engine/io/detail/vertex_appearance.hpp"
#include "engine/io/detail/words.hpp"

namespace hullscope::io::obj {
namespace {

struct Corner {
    std::uint64_t vertex_and_group;
    Index triangle;
    Index place;
};

/// Weighing faces by their angles makes a normal the same however they are cut into triangles.
double angle_at(const Soup& soup, const Corner& corner) {
    const auto point = [&](Index step) {
        return soup.positions[soup.triangles[corner.triangle][(corner.place + step) % 3]];
    };
    const Vec3 a = point(1) - point(0);
    const Vec3 b = point(2) - point(0);
    return std::atan2(length(cross(a, b)), dot(a, b));
}

} // namespace

void Smoothing::open_group(std::string_view name, Index first_triangle) {
    const Run run{first_triangle, static_cast<Index>(parse_integer(name).value_or(is_keyword(name, "on") ? 1 : 0))};
    if (!runs_.empty() && runs_.back().first_triangle == first_triangle) {
        runs_.pop_back();
    }
    runs_.push_back(run);
}

std::vector<TriangleNormals> Smoothing::normals(const Soup& soup) const {
    std::vector<Corner> corners;
    for (std::size_t i = 0; i < runs_.size(); ++i) {
        const std::size_t end = i + 1 < runs_.size() ? runs_[i + 1].first_triangle : soup.triangles.size();
        for (Index triangle = runs_[i].first_triangle; runs_[i].group != 0 && triangle < end; ++triangle) {
            for (Index place = 0; place < 3; ++place) {
                corners.push_back(
                    {std::uint64_t{soup.triangles[triangle][place]} << 32 | runs_[i].group, triangle, place});
            }
        }
    }
    if (corners.empty()) {
        return {};
    }
    std::vector<TriangleNormals> normals;
    normals.reserve(soup.triangles.size());
    for (const auto& [a, b, c] : soup.triangles) {
        const glm::vec3 flat =
            unit_normal(cross(soup.positions[b] - soup.positions[a], soup.positions[c] - soup.positions[a]));
        normals.push_back({flat, flat, flat});
    }
    std::ranges::sort(corners, {}, &Corner::vertex_and_group);
    for (auto first = corners.begin(), end = first; first != corners.end();) {
        Vec3 sum(0);
        for (; end != corners.end() && end->vertex_and_group == first->vertex_and_group; ++end) {
            sum += angle_at(soup, *end) * Vec3(normals[end->triangle][end->place]);
        }
        for (const glm::vec3 shared = unit_normal(sum); first != end; ++first) {
            normals[first->triangle][first->place] = shared;
        }
    }
    return normals;
}

} // namespace hullscope::io::obj
