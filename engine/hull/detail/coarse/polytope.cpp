#include "engine/hull/detail/coarse/polytope.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hullscope::coarse {

std::vector<std::vector<Edge>> Polytope::links() const {
    std::vector<std::vector<Edge>> result(vertices.size());
    for (const auto& [a, b, c] : triangles) {
        result[a].push_back({b, c});
        result[b].push_back({c, a});
        result[c].push_back({a, b});
    }
    return result;
}

Polytope polytope_of(std::span<const Vec3> points, Progress* progress) {
    const ConvexHull hull = convex_hull(points, progress);
    Polytope result{gathered(points, hull.vertices), hull.triangles(), hull.volume, hull.area};
    for (Triangle& triangle : result.triangles) {
        for (Index& corner : triangle) {
            corner = static_cast<Index>(std::ranges::lower_bound(hull.vertices, corner) - hull.vertices.begin());
        }
    }
    return result;
}

std::vector<Vec3> gathered(std::span<const Vec3> points, std::span<const Index> indices) {
    std::vector<Vec3> result(indices.size());
    std::ranges::transform(indices, result.begin(), [&](Index index) { return points[index]; });
    return result;
}

Vec3 mean_of(std::span<const Vec3> points) {
    Vec3 sum(0);
    for (const Vec3& point : points) {
        sum += point - points[0];
    }
    return points[0] + sum / static_cast<double>(points.size());
}

double distance_to_triangle(const Vec3& point, const std::array<Vec3, 3>& corners) {
    const Vec3 normal = normal_of(corners);
    bool over_face = length(normal) > 0;
    double to_rim = std::numeric_limits<double>::infinity();
    for (std::size_t side = 0; side < 3; ++side) {
        const Vec3 along = corners[(side + 1) % 3] - corners[side];
        const Vec3 offset = point - corners[side];
        const double share = std::clamp(dot(offset, along) / dot(along, along), 0.0, 1.0);
        to_rim = std::min(to_rim, length(offset - share * along));
        over_face = over_face && dot(cross(along, offset), normal) > 0;
    }
    return over_face ? std::abs(dot(point - corners[0], normal)) / length(normal) : to_rim;
}

} // namespace hullscope::coarse
