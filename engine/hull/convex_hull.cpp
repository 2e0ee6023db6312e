#include "engine/hull/convex_hull.hpp"

#include "engine/hull/detail/interior_filter.hpp"
#include "engine/hull/detail/simplex_search.hpp"
#include "engine/hull/detail/whole_hull.hpp"

#include <algorithm>

namespace hullscope {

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
    if (!survivors) {
        return whole_hull(points, progress);
    }
    for (std::size_t i = 0; i < survivors->indices.size(); ++i) {
        check_coordinates(survivors->positions[i], survivors->indices[i]);
    }
    // A sample of the survivors lies nearer to the hull than the first did, so filtering them again often pays.
    ConvexHull hull = convex_hull(survivors->positions, progress);
    for (std::vector<Index>* list : {&hull.vertices, &hull.corners}) {
        std::ranges::transform(*list, list->begin(), [&](Index survivor) { return survivors->indices[survivor]; });
    }
    return hull;
}

} // namespace hullscope
