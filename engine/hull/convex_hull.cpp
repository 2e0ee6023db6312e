#include "engine/hull/convex_hull.hpp"

#include "engine/core/progress.hpp"
#include "engine/hull/detail/flat_hull.hpp"
#include "engine/hull/detail/hull_builder.hpp"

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
    SimplexSearch search(points);
    search.advance();
    if (search.simplex().dimension < 3) {
        return flat_hull(points, search.simplex());
    }
    HullBuilder builder(points, search.simplex());
    builder.reassign_orphans();
    std::vector<Index> waiting(builder.new_slots().begin(), builder.new_slots().end());
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        if (builder.outside(waiting[next]).furthest == no_index) {
            continue;
        }
        report_progress(progress, "Building the hull");
        builder.pick_eye(waiting[next]);
        builder.find_seen_faces();
        builder.find_horizon();
        builder.join_horizon_to_eye();
        builder.reassign_orphans();
        waiting.insert(waiting.end(), builder.new_slots().begin(), builder.new_slots().end());
    }
    return builder.merged();
}

} // namespace hullscope
