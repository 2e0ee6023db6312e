#include "engine/hull/outside_points.hpp"

#include "engine/core/parallel.hpp"
#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/detail/simplex_search.hpp"
#include "engine/hull/detail/solid.hpp"
#include "engine/mesh/buckets.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>
#include <numeric>

namespace hullscope {
namespace {

constexpr const char* stage = "Looking for points outside";
constexpr std::size_t points_per_task = 4096;

/// The points, cell by cell of a grid. Neighbours go the same way through a tree, which suits the cache and the branch
/// predictor, and each one's nearest triangle is a good guess for the next.
std::vector<Index> neighbours_together(std::span<const Vec3> points) {
    const auto cells = static_cast<Index>(std::clamp(std::cbrt(points.size()), 1.0, 64.0));
    const Aabb box = bounding_box(points);
    const Vec3 scale = (cells - 0.5) / max(box.size(), 1e-300);
    std::vector<Index> cell_of(points.size());
    for (Index point = 0; point < points.size(); ++point) {
        const glm::uvec3 cell((points[point] - box.min) * scale);
        cell_of[point] = (cell.x * cells + cell.y) * cells + cell.z;
    }
    const auto list = [&](const auto& put) {
        for (Index point = 0; point < points.size(); ++point) {
            put(cell_of[point], point);
        }
    };
    return Buckets<>(std::size_t{cells} * cells * cells, list).values();
}

/// For a point that is outside by less than rounding can tell, so that even a tolerance of 0 does not forgive it.
double least_distance(const Vec3& point, std::span<const Vec3> vertices, const Triangle& triangle) {
    const auto [a, b, c] = triangle;
    const double area = length(area_normal(vertices[a], vertices[b], vertices[c]));
    const double height = area > 0 ? std::abs(orient3d_value(vertices[a], vertices[b], vertices[c], point)) / area : 0;
    return std::max(height, std::numeric_limits<double>::min());
}

void sort_furthest_first(std::span<OutsidePoint> found) {
    const auto further = [](const OutsidePoint& a, const OutsidePoint& b) {
        return a.distance != b.distance ? a.distance > b.distance : a.point < b.point;
    };
    if (found.size() < 64 * points_per_task) {
        std::ranges::sort(found, further);
        return;
    }
    const std::size_t half = found.size() / 2;
    std::ranges::nth_element(found, found.begin() + static_cast<std::ptrdiff_t>(half), further);
    parallel_invoke([&] { sort_furthest_first(found.first(half)); }, [&] { sort_furthest_first(found.subspan(half)); });
}

} // namespace

std::vector<OutsidePoint> points_outside(std::span<const Vec3> points, std::span<const Vec3> vertices,
                                         std::span<const Triangle> triangles, Progress* progress) {
    report_progress(progress, stage);
    for (Index point = 0; point < points.size(); ++point) {
        check_coordinates(points[point], point);
    }
    const Solid solid(vertices, triangles, progress);
    const SurfaceDistance surface(vertices, triangles, progress);
    const std::vector<Index> order = neighbours_together(points);

    std::vector<std::vector<OutsidePoint>> parts((points.size() + points_per_task - 1) / points_per_task);
    std::atomic<std::size_t> started = 0;
    parallel_for(parts.size(), [&](std::size_t task) {
        report_progress(progress, stage, static_cast<double>(started++) / static_cast<double>(parts.size()));
        const std::size_t first = task * points_per_task;
        std::vector<Vec3> batch(std::min(points_per_task, points.size() - first));
        for (std::size_t i = 0; i < batch.size(); ++i) { // in a loop of their own, the cache misses overlap
            batch[i] = points[order[first + i]];
        }
        std::vector<OutsidePoint>& found = parts[task];
        for (std::size_t i = 0; i < batch.size(); ++i) {
            if (!solid.holds(batch[i])) {
                const SurfacePoint nearest = surface.nearest(batch[i], found.empty() ? 0 : found.back().triangle);
                const double distance = nearest.distance > 0
                                            ? nearest.distance
                                            : least_distance(batch[i], vertices, triangles[nearest.triangle]);
                found.push_back({order[first + i], nearest.triangle, nearest.position, distance});
            }
        }
    });

    std::vector<OutsidePoint> all;
    all.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(), std::ranges::size));
    for (const std::vector<OutsidePoint>& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    sort_furthest_first(all);
    return all;
}

} // namespace hullscope
