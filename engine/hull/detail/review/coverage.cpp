#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/detail/merged_surface.hpp"
#include "engine/hull/detail/review/phases.hpp"
#include "engine/shapes/point_tree.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>

namespace hullscope::reviewing {
namespace {

constexpr const char* stage = "Looking for missing vertices";
constexpr std::size_t points_per_task = 8192;

enum class Missing : std::uint8_t { no, yes, counted };

/// For each input point, whether it is extreme and has no vertex within the allowance.
std::vector<Missing> missing_points(std::span<const Vec3> points, const Survey& survey, std::span<const Vec3> vertices,
                                    const Allowance& allowance, Progress* progress) {
    std::vector<bool> is_far(points.size()); // from the surface, and so from every vertex
    for (const OutsidePoint& outside : survey.outside) {
        is_far[outside.point] = !allowance.forgives(outside.distance);
    }
    const PointTree tree(vertices);
    const std::span<const Index> extreme = survey.exact.vertices;
    std::vector<Missing> missing(points.size(), Missing::no);
    parallel_for((extreme.size() + points_per_task - 1) / points_per_task, [&](std::size_t task) {
        report_progress(progress, stage);
        const std::span<const Index> rest = extreme.subspan(task * points_per_task);
        for (const Index point : rest.first(std::min(rest.size(), points_per_task))) {
            if (is_far[point] || tree.nearest(points[point], allowance.distance) == no_index) {
                missing[point] = Missing::yes;
            }
        }
    });
    return missing;
}

} // namespace

Survey survey_points(std::span<const Vec3> points, const ReviewedSurface& surface, Progress* progress) {
    Survey survey{.boundary =
                      surface.triangles.empty() ? hull_triangles(surface.vertices, progress) : surface.triangles};
    // Side by side, because a hull of very many vertices ends with a long stretch on one thread.
    parallel_invoke([&] { survey.exact = convex_hull(points, progress); },
                    [&] { survey.outside = points_outside(points, surface.vertices, survey.boundary, progress); });
    return survey;
}

void check_coverage(std::span<const Vec3> points, const Survey& survey, const ReviewedSurface& surface,
                    Findings& findings, Progress* progress) {
    const bool has_faces = !surface.triangles.empty();
    const auto flaw_of_point = [&](FlawKind kind, Index point, const SurfacePoint& nearest) {
        return Flaw{.kind = kind,
                    .distance = nearest.distance,
                    .triangles = has_faces ? std::vector{nearest.triangle} : std::vector<Index>(),
                    .point = point,
                    .position = points[point],
                    .nearest = nearest.position};
    };
    std::vector<Missing> missing = missing_points(points, survey, surface.vertices, findings.allowance(), progress);

    std::size_t listed = 0;
    for (const OutsidePoint& outside : survey.outside) {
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
    for (const Index point : survey.exact.vertices) {
        if (missing[point] == Missing::yes) {
            report_progress(progress, stage, point / static_cast<double>(points.size()));
            if (!distances) {
                distances.emplace(surface.vertices, survey.boundary, progress);
            }
            findings.add(flaw_of_point(FlawKind::missing_vertex, point, distances->nearest(points[point])));
        }
    }
}

} // namespace hullscope::reviewing
