#include "engine/hull/detail/flat_hull.hpp"

#include "engine/core/predicates.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace hullscope {
namespace {

struct FlatPoint {
    Vec2 position;
    Index point;
};

/// Drops one coordinate, which involves no rounding. The axis is one along which the plane does not collapse.
std::vector<FlatPoint> project(std::span<const Vec3> points, const Simplex& simplex) {
    int axis = 0;
    const auto flatten = [&](Index point) {
        return Vec2{points[point][(axis + 1) % 3], points[point][(axis + 2) % 3]};
    };
    while (orient2d(flatten(simplex.corners[0]), flatten(simplex.corners[1]), flatten(simplex.corners[2])) ==
           Sign::zero) {
        ++axis;
    }
    std::vector<FlatPoint> flat(points.size());
    for (Index point = 0; point < points.size(); ++point) {
        flat[point] = {flatten(point), point};
    }
    return flat;
}

/// Andrew's monotone chain (1979).
std::vector<Index> outline(std::vector<FlatPoint> points) {
    std::ranges::sort(points, {}, [](const FlatPoint& p) { return std::tuple(p.position.x, p.position.y, p.point); });
    points.erase(std::ranges::unique(points, {}, &FlatPoint::position).begin(), points.end());
    std::vector<Index> corners;
    for (int side = 0; side < 2; ++side) {
        std::vector<FlatPoint> chain;
        for (const FlatPoint& next : points) {
            while (chain.size() > 1 &&
                   orient2d(chain[chain.size() - 2].position, chain.back().position, next.position) != Sign::positive) {
                chain.pop_back();
            }
            chain.push_back(next);
        }
        std::transform(chain.begin(), chain.end() - 1, std::back_inserter(corners), std::mem_fn(&FlatPoint::point));
        std::ranges::reverse(points);
    }
    return corners;
}

} // namespace

ConvexHull flat_hull(std::span<const Vec3> points, const Simplex& simplex) {
    ConvexHull hull{.dimension = simplex.dimension};
    if (simplex.dimension < 2) {
        hull.vertices.assign(simplex.corners.begin(), simplex.corners.begin() + simplex.dimension + 1);
        return hull;
    }
    hull.corners = outline(project(points, simplex));
    hull.face_ends = {static_cast<Index>(hull.corners.size())};
    hull.vertices = hull.corners;
    std::ranges::sort(hull.vertices);
    for (const auto& [a, b, c] : hull.triangles()) {
        hull.area += length(cross(points[b] - points[a], points[c] - points[a])) / 2;
    }
    return hull;
}

} // namespace hullscope
