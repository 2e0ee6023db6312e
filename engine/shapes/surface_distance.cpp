#include "engine/shapes/surface_distance.hpp"

#include "engine/core/exact_sum.hpp"

#include <algorithm>

namespace hullscope {
namespace {

double squared(const Vec3& v) {
    return dot(v, v);
}

Vec3 offset_from_segment(const Vec3& a, const Vec3& b, const Vec3& point) {
    const Vec3 side = b - a;
    const double along = dot(point - a, side);
    if (along <= 0 || along >= squared(side)) {
        return point - (along <= 0 ? a : b);
    }
    return (point - a) - side * (along / squared(side));
}

} // namespace

Vec3 direction_of(const Vec3& v) {
    const double largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
    return largest > 0 ? normalize(v / largest) : Vec3(0);
}

Vec3 area_normal(const Vec3& a, const Vec3& b, const Vec3& c) {
    Vec3 normal = cross(b - a, c - a);
    if (squared(normal) > 1e-3 * squared(b - a) * squared(c - a)) {
        return normal;
    }
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        ExactSum sum;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            sum.add(from[u], to[v], 1);
            sum.add(from[v], to[u], -1);
        }
        normal[axis] = sum.total().value;
    }
    return normal;
}

SurfaceDistance::Facet::Facet(const std::array<Vec3, 3>& corners) : corners_(corners) {
    const int longest =
        std::ranges::max({0, 1, 2}, {}, [&](int i) { return squared(corners[(i + 1) % 3] - corners[i]); });
    std::ranges::rotate(corners_, corners_.begin() + longest);
    normal_ = direction_of(area_normal(corners_[0], corners_[1], corners_[2]));
    for (int i = 0; i < 3; ++i) {
        outward_[i] = direction_of(cross(corners_[(i + 1) % 3] - corners_[i], normal_));
    }
}

inline double SurfaceDistance::Facet::beyond_sides(const Vec3& point) const {
    return std::max({dot(outward_[0], point - corners_[0]), dot(outward_[1], point - corners_[1]),
                     dot(outward_[2], point - corners_[0]), 0.0});
}

inline bool SurfaceDistance::Facet::is_beyond(const Vec3& point, double least) const {
    const double height = dot(normal_, point - corners_[0]);
    const double aside = beyond_sides(point);
    return height * height + aside * aside >= least;
}

Vec3 SurfaceDistance::Facet::offset_to(const Vec3& point) const {
    const auto& [a, b, c] = corners_;
    // Past a sliver's tip, rounding can leave a point behind all three sides, so the ends are tested too.
    if (normal_ != Vec3(0) && beyond_sides(point) == 0 && dot(point - a, b - a) > 0 && dot(point - b, a - b) > 0) {
        return normal_ * dot(normal_, point - a);
    }
    return std::ranges::min(
        {offset_from_segment(a, b, point), offset_from_segment(b, c, point), offset_from_segment(c, a, point)}, {},
        [](const Vec3& offset) { return squared(offset); });
}

SurfaceDistance::SurfaceDistance(std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                                 Progress* progress)
    : tree_(vertices, triangles, progress) {
    facets_.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles) {
        facets_.emplace_back(std::array{vertices[a], vertices[b], vertices[c]});
    }
}

double SurfaceDistance::distance_to(Index triangle, const Vec3& point) const {
    return length(facets_[triangle].offset_to(point));
}

SurfacePoint SurfaceDistance::nearest(const Vec3& point, Index guess) const {
    Index best = guess;
    Vec3 best_offset = facets_[guess].offset_to(point);
    double least = squared(best_offset);
    tree_.each_nearer(point, least, [&](Index triangle) {
        if (triangle == guess || facets_[triangle].is_beyond(point, least)) {
            return;
        }
        if (const Vec3 offset = facets_[triangle].offset_to(point); squared(offset) < least) {
            best = triangle;
            best_offset = offset;
            least = squared(offset);
        }
    });
    return {best, point - best_offset, std::sqrt(least)};
}

} // namespace hullscope
