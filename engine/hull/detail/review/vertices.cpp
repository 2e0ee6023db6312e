#include "engine/core/progress.hpp"
#include "engine/hull/detail/merged_surface.hpp"
#include "engine/hull/detail/review/phases.hpp"
#include "engine/shapes/point_tree.hpp"

#include <algorithm>

namespace hullscope::reviewing {
namespace {

constexpr const char* stage = "Matching the hull's vertices";

/// For each vertex, the first point that equals it, or `no_index`.
std::vector<Index> equal_points(std::span<const Vec3> points, std::span<const Vec3> vertices) {
    IndexByPosition vertex_at(4 * vertices.size());
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        vertex_at.emplace(vertices[vertex], vertex);
    }
    std::vector<Index> point_of(vertices.size(), no_index);
    for (Index point = 0; point < points.size(); ++point) {
        if (const auto found = vertex_at.find(points[point]); found != vertex_at.end()) {
            point_of[found->second] = std::min(point_of[found->second], point);
        }
    }
    return point_of;
}

} // namespace

std::vector<Index> check_vertices(std::span<const Vec3> points, const ReviewedSurface& surface, Findings& findings,
                                  Progress* progress) {
    report_progress(progress, stage);
    std::vector<Index> point_of = equal_points(points, surface.vertices);
    if (std::ranges::count(point_of, no_index) == 0) {
        return point_of;
    }
    const PointTree tree(points);
    for (Index vertex = 0; vertex < point_of.size(); ++vertex) {
        if (point_of[vertex] != no_index) {
            continue;
        }
        report_progress(progress, stage, vertex / static_cast<double>(point_of.size()));
        const Vec3& position = surface.vertices[vertex];
        const Index point = tree.nearest(position);
        const Vec3 offset = position - points[point];
        const double gap = std::hypot(offset.x, offset.y, offset.z);
        point_of[vertex] = findings.allowance().forgives(gap) ? point : no_index;
        findings.add({.kind = FlawKind::foreign_vertex,
                      .distance = gap,
                      .vertex = vertex,
                      .point = point,
                      .position = position,
                      .nearest = points[point]});
    }
    return point_of;
}

} // namespace hullscope::reviewing
