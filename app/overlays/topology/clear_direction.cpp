#include "app/overlays/topology/clear_direction.hpp"

#include "app/view/picking.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t most_triangle_tests = 4'000'000;

/// Whether the outline is more than a sliver or a dot.
bool shows_its_shape(std::span<const Vec3> outline, const Vec3& direction) {
    if (outline.size() == 2) {
        return length(cross(outline[1] - outline[0], direction)) >= 0.5 * distance(outline[0], outline[1]);
    }
    Vec3 area(0);
    for (std::size_t i = 2; i < outline.size(); ++i) {
        area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    return std::abs(dot(area, direction)) >= 0.5 * length(area);
}

/// The best first.
std::vector<Vec3> directions_to_try(const Sight& sight, const Camera& camera) {
    const Vec3 present = normalize(camera.position() - sight.bounds.center);
    std::vector directions{present};
    for (int i = 0; i < 27; ++i) {
        if (const Vec3 way(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1); way != Vec3(0)) {
            directions.push_back(normalize(normalize(way) + Vec3(0.17, 0.21, 0.23))); // off the axes, for depth
        }
    }
    std::ranges::sort(directions.begin() + 1, directions.end(), {},
                      [&](const Vec3& direction) { return -dot(direction, present + camera.up_direction()); });
    std::erase_if(directions, [&](const Vec3& direction) { return !shows_its_shape(sight.outline, direction); });
    return directions.empty() ? std::vector{present} : directions;
}

/// Up to three points just within the outline, or a body's middle.
std::vector<Vec3> points_to_see(const Sight& sight) {
    const std::size_t count = std::min<std::size_t>(sight.outline.size(), 3);
    std::vector<Vec3> points;
    Vec3 middle(0);
    for (std::size_t i = 0; i < count; ++i) {
        middle += points.emplace_back(sight.outline[i * sight.outline.size() / count]) / static_cast<double>(count);
    }
    for (Vec3& point : points) {
        point += (middle - point) * 0.2;
    }
    return points.empty() ? std::vector{sight.bounds.center} : points;
}

} // namespace

Vec3 clear_direction(const Mesh& mesh, const Sight& sight, const Camera& camera) {
    const std::vector<Vec3> directions = directions_to_try(sight, camera);
    const std::vector<Vec3> points = points_to_see(sight);
    const double start = sight.bounds.radius * (sight.outline.empty() ? 1 : 0.01); // past its own faces
    Vec3 best = directions.front();
    std::ptrdiff_t fewest_hidden = std::ssize(points);
    std::uint64_t tests = 0;
    for (const Vec3& direction : directions) {
        if (fewest_hidden == 0 || tests > most_triangle_tests) {
            break;
        }
        const std::ptrdiff_t hidden = std::ranges::count_if(points, [&](const Vec3& point) {
            return first_hit({point + direction * start, direction}, mesh.positions, mesh.triangles).has_value();
        });
        best = hidden < fewest_hidden ? direction : best;
        fewest_hidden = std::min(hidden, fewest_hidden);
        tests += std::uint64_t{points.size()} * mesh.triangles.size();
    }
    return best;
}

} // namespace hullscope
