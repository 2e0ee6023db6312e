#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/detail/merged_surface.hpp"
#include "engine/hull/detail/review/phases.hpp"
#include "engine/hull/detail/surface_distance.hpp"
#include "engine/hull/outside_points.hpp"
#include "engine/shapes/point_tree.hpp"

#include <algorithm>

namespace hullscope::reviewing {
namespace {

constexpr const char* stage = "Looking for missing vertices";
constexpr std::size_t points_per_task = 8192;

enum class Missing : std::uint8_t { no, yes, counted };

/// For each input point, whether it is extreme and has no vertex within `reach`.
std::vector<Missing> missing_points(std::span<const Vec3> points, std::span<const Index> extreme,
                                    std::span<const Vec3> vertices, double reach, Progress* progress) {
    const PointTree tree(vertices);
    std::vector<Missing> missing(points.size(), Missing::no);
    parallel_for((extreme.size() + points_per_task - 1) / points_per_task, [&](std::size_t task) {
        report_progress(progress, stage);
        const std::span<const Index> rest = extreme.subspan(task * points_per_task);
        for (const Index point : rest.first(std::min(rest.size(), points_per_task))) {
            missing[point] = tree.nearest(points[point], reach) == no_index ? Missing::yes : Missing::no;
        }
    });
    return missing;
}

} // namespace

void check_coverage(std::span<const Vec3> points, const ConvexHull& exact, const ReviewedSurface& surface,
                    Findings& findings, Progress* progress) {
    const bool has_faces = !surface.triangles.empty();
    const std::vector<Triangle> triangles = has_faces ? surface.triangles : hull_triangles(surface.vertices, progress);
    const auto flaw_of_point = [&](FlawKind kind, Index point, const SurfacePoint& nearest) {
        return Flaw{.kind = kind,
                    .distance = nearest.distance,
                    .triangles = has_faces ? std::vector{nearest.triangle} : std::vector<Index>(),
                    .point = point,
                    .position = points[point],
                    .nearest = nearest.position};
    };
    std::vector<Missing> missing =
        missing_points(points, exact.vertices, surface.vertices, findings.allowance().distance, progress);

    std::size_t listed = 0;
    for (const OutsidePoint& outside : points_outside(points, surface.vertices, triangles, progress)) {
        const bool also_missing = missing[outside.point] == Missing::yes;
        if (also_missing) {
            findings.only_count(FlawKind::missing_vertex, outside.distance);
            missing[outside.point] = Missing::counted;
        }
        if (listed++ < HullReview::max_listed) {
            Flaw flaw = flaw_of_point(FlawKind::outside_point, outside.point,
                                      {outside.triangle, outside.nearest, outside.distance});
            flaw.also_missing = also_missing;
            findings.add(std::move(flaw));
        } else {
            findings.only_count(FlawKind::outside_point, outside.distance);
        }
    }

    // The rest are inside their hull or on it, which takes vertices that are not input points.
    std::optional<SurfaceDistance> distances;
    for (const Index point : exact.vertices) {
        if (missing[point] == Missing::yes) {
            report_progress(progress, stage, point / static_cast<double>(points.size()));
            if (!distances) {
                distances.emplace(surface.vertices, triangles, progress);
            }
            findings.add(flaw_of_point(FlawKind::missing_vertex, point, distances->nearest(points[point])));
        }
    }
}

} // namespace hullscope::reviewing
