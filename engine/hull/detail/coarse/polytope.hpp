// A hull that owns its vertices, which is what the searches for a coarse hull pass around.
#pragma once

#include "engine/hull/convex_hull.hpp"

namespace hullscope::coarse {

struct Polytope {
    std::vector<Vec3> vertices; ///< In the order of the points that they came from.
    std::vector<Triangle> triangles;
    double volume = 0;
    double area = 0;

    [[nodiscard]] std::array<Vec3, 3> corners(const Triangle& triangle) const {
        return {vertices[triangle[0]], vertices[triangle[1]], vertices[triangle[2]]};
    }

    /// For each vertex, the far edges of the triangles around it, counter-clockwise from outside but in no order.
    [[nodiscard]] std::vector<std::vector<Edge>> links() const;
};

Polytope polytope_of(std::span<const Vec3> points, Progress* progress = nullptr);

std::vector<Vec3> gathered(std::span<const Vec3> points, std::span<const Index> indices);
Vec3 mean_of(std::span<const Vec3> points);

/// Its length is twice the triangle's area.
inline Vec3 normal_of(const std::array<Vec3, 3>& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

double distance_to_triangle(const Vec3& point, const std::array<Vec3, 3>& corners);

} // namespace hullscope::coarse
