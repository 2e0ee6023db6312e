#include "engine/hull/detail/coarse/coverage.hpp"

#include "engine/core/predicates.hpp"
#include "engine/hull/detail/coarse/frame.hpp"

#include <algorithm>

namespace hullscope::coarse {

Coverage::Coverage(std::vector<Vec3> points) : points_(std::move(points)), boxes_(points_.size() / 8 + 2) {
    build(root());
}

void Coverage::build(const Node& node) {
    const std::span<Vec3> own = std::span(points_).subspan(node.begin, node.end - node.begin);
    boxes_.at(node.number) = bounding_box(own);
    if (node.is_leaf()) {
        return;
    }
    const Vec3 size = boxes_[node.number].size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {}, [axis](const Vec3& p) { return p[axis]; });
    build(node.lower());
    build(node.upper());
}

template <class Visit>
void Coverage::each_beyond(const std::array<Vec3, 3>& corners, const Node& node, const Visit& visit) const {
    const auto& [a, b, c] = corners;
    const Aabb& box = boxes_[node.number];
    const Vec3 normal = normal_of(corners);
    const Vec3 low = box.min - a;
    const Vec3 high = box.max - a;
    const double rounding = 1e-14 * length(b - a) * length(c - a) * (length(low) + length(high));
    if (dot(glm::max(normal * low, normal * high), Vec3(1)) < -rounding) {
        return;
    }
    if (!node.is_leaf()) {
        each_beyond(corners, node.lower(), visit);
        each_beyond(corners, node.upper(), visit);
        return;
    }
    for (std::size_t index = node.begin; index < node.end; ++index) {
        const Vec3& point = points_[index];
        if (point != a && point != b && point != c && orient3d(a, b, c, point) == Sign::positive) {
            visit(index);
        }
    }
}

double Coverage::error_of(const Polytope& hull) const {
    // The nearest point of the solid lies on a triangle that the point sees.
    std::vector<double> distances(points_.size(), 0);
    for (const Triangle& triangle : hull.triangles) {
        const std::array<Vec3, 3> corners = hull.corners(triangle);
        each_beyond(corners, root(), [&](std::size_t index) {
            const double distance =
                std::max(distance_to_triangle(points_[index], corners), std::numeric_limits<double>::min());
            distances[index] = distances[index] == 0 ? distance : std::min(distances[index], distance);
        });
    }
    return std::ranges::max(distances);
}

Polytope Coverage::grown_around(const Polytope& hull) const {
    const Vec3 center = mean_of(hull.vertices);
    double scale = 1;
    double least_depth = std::numeric_limits<double>::infinity();
    for (const Triangle& triangle : hull.triangles) {
        const std::array<Vec3, 3> corners = hull.corners(triangle);
        const Vec3 normal = normalize(normal_of(corners));
        const double depth = dot(normal, corners[0] - center);
        least_depth = std::min(least_depth, depth);
        each_beyond(corners, root(),
                    [&](std::size_t index) { scale = std::max(scale, dot(normal, points_[index] - center) / depth); });
    }
    for (double room = std::clamp(0x1p-22 * reach_of(hull.vertices) / least_depth, 1e-9, 1e-3);; room *= 2) {
        std::vector<Vec3> moved = hull.vertices;
        for (Vec3& vertex : moved) {
            vertex = center + (vertex - center) * (scale * (1 + room));
        }
        if (Polytope grown = polytope_of(moved); error_of(grown) == 0) {
            return grown;
        }
    }
}

} // namespace hullscope::coarse
