#include "engine/hull/convex_hull.hpp"

#include "engine/core/parallel.hpp"
#include "engine/hull/detail/interior_filter.hpp"
#include "engine/hull/detail/simplex_search.hpp"
#include "engine/hull/detail/whole_hull.hpp"

#include <algorithm>
#include <numeric>

namespace hullscope {
namespace {

constexpr std::size_t min_points_to_split = 150'000;

/// The vertices of the hulls of the eight octants around the points' mean, which are found in parallel. The split is
/// the same for any number of threads, so that the result is too.
Survivors corners_of_octants(std::span<const Vec3> points, Progress* progress) {
    const Vec3 mean = std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<double>(points.size());
    std::vector<std::uint8_t> octant_of(points.size());
    std::ranges::transform(points, octant_of.begin(), [&](const Vec3& point) {
        return static_cast<std::uint8_t>(int{point.x > mean.x} + 2 * int{point.y > mean.y} + 4 * int{point.z > mean.z});
    });
    std::array<std::vector<Index>, 8> corners;
    parallel_for(corners.size(), [&](std::size_t index) {
        const auto octant = static_cast<std::uint8_t>(index);
        Survivors part;
        const auto count = static_cast<std::size_t>(std::ranges::count(octant_of, octant));
        part.indices.resize(count + 1);
        for (Index point = 0, end = 0; point < points.size(); ++point) {
            part.indices[end] = point;
            end += octant_of[point] == octant ? 1 : 0;
        }
        part.positions.resize(count);
        std::transform(part.indices.begin(), part.indices.end() - 1, part.positions.begin(),
                       [&](Index point) { return points[point]; });
        for (const Index vertex : count > 0 ? whole_hull(part.positions, progress).vertices : std::vector<Index>()) {
            corners[octant].push_back(part.indices[vertex]);
        }
    });
    Survivors all;
    for (const std::vector<Index>& part : corners) {
        all.indices.insert(all.indices.end(), part.begin(), part.end());
    }
    std::ranges::sort(all.indices);
    std::ranges::transform(all.indices, std::back_inserter(all.positions), [&](Index point) { return points[point]; });
    return all;
}

enum class Narrowing { goes_on, is_over };

ConvexHull hull_of(const Survivors& survivors, Narrowing narrowing, Progress* progress) {
    const std::span<const Vec3> points = survivors.positions;
    for (std::size_t i = 0; i < points.size(); ++i) {
        check_coordinates(points[i], survivors.indices[i]);
    }
    ConvexHull hull;
    // A sample of the survivors lies nearer to the hull than the last did, so filtering them again often pays.
    if (const auto fewer = narrowing == Narrowing::goes_on ? drop_interior_points(points) : std::nullopt) {
        hull = hull_of(*fewer, Narrowing::goes_on, progress);
    } else if (narrowing == Narrowing::goes_on && points.size() >= min_points_to_split) {
        hull = hull_of(corners_of_octants(points, progress), Narrowing::is_over, progress);
    } else {
        hull = whole_hull(points, progress);
    }
    for (std::vector<Index>* list : {&hull.vertices, &hull.corners}) {
        std::ranges::transform(*list, list->begin(), [&](Index survivor) { return survivors.indices[survivor]; });
    }
    return hull;
}

} // namespace

std::vector<Triangle> ConvexHull::triangles() const {
    std::vector<Triangle> result;
    result.reserve(corners.size() - 2 * face_count());
    for (std::size_t index = 0; index < face_count(); ++index) {
        const std::span<const Index> polygon = face(index);
        for (std::size_t i = 2; i < polygon.size(); ++i) {
            result.push_back({polygon[0], polygon[i - 1], polygon[i]});
        }
    }
    return result;
}

ConvexHull convex_hull(std::span<const Vec3> points, Progress* progress) {
    const std::optional<Survivors> survivors = drop_interior_points(points);
    return survivors ? hull_of(*survivors, Narrowing::goes_on, progress) : whole_hull(points, progress);
}

} // namespace hullscope
