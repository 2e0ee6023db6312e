#include "app/view/picking.hpp"

#include <algorithm>

namespace hullscope {

std::optional<Index> point_under(const View& view, WindowPoint cursor, std::span<const Vec3> points) {
    constexpr double reach = 8; // window points
    const glm::dmat4 stage_to_clip = view.eye_to_clip * view.stage_to_eye;
    const double per_unit = 1 / view.stage.radius;
    const Vec2 target = cursor - view.size / 2.0;
    const Vec2 half{view.size.x / 2, -view.size.y / 2};
    std::optional<Index> nearest;
    double least = reach * reach;
    for (Index index = 0; index < points.size(); ++index) {
        const glm::dvec4 clip = stage_to_clip * glm::dvec4((points[index] - view.stage.center) * per_unit, 1);
        const Vec2 offset = Vec2(clip) * half / clip.w - target;
        if (dot(offset, offset) < least && clip.z > -clip.w) {
            least = dot(offset, offset);
            nearest = index;
        }
    }
    return nearest;
}

std::optional<double> hit_distance(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    // Cramer's rule on origin + t · direction = a + u · (b − a) + v · (c − a).
    const Vec3 normal = cross(b - a, c - a);
    const Vec3 swept = cross(ray.origin - a, ray.direction);
    const double determinant = -dot(ray.direction, normal);
    const double u = dot(c - a, swept) / determinant;
    const double v = -dot(b - a, swept) / determinant;
    const double t = dot(ray.origin - a, normal) / determinant;
    return u >= 0 && v >= 0 && u + v <= 1 && t >= 0 ? std::optional(t) : std::nullopt;
}

std::optional<Vec3> first_hit(const Ray& ray, std::span<const Vec3> positions, std::span<const Triangle> triangles) {
    std::optional<double> nearest;
    for (const auto& [a, b, c] : triangles) {
        const std::optional<double> distance = hit_distance(ray, positions[a], positions[b], positions[c]);
        if (distance && (!nearest || *distance < *nearest)) {
            nearest = distance;
        }
    }
    return nearest ? std::optional(ray.origin + ray.direction * *nearest) : std::nullopt;
}

bool is_hidden(const View& view, const Vec3& position, std::span<const Vec3> positions,
               std::span<const Triangle> triangles, double slack) {
    const std::optional<WindowPoint> point = view.project(position);
    if (!point) {
        return false;
    }
    const Ray ray = view.ray_through(*point);
    const std::optional<Vec3> hit = first_hit(ray, positions, triangles);
    return hit && dot(position - *hit, ray.direction) > slack;
}

double distance_to_segment(WindowPoint point, WindowPoint from, WindowPoint to) {
    const Vec2 along = to - from;
    const double share = std::clamp(dot(point - from, along) / std::max(dot(along, along), 1e-9), 0.0, 1.0);
    return distance(point, from + share * along);
}

} // namespace hullscope
