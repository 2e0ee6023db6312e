#include "engine/hull/detail/whole_hull.hpp"

#include "engine/core/progress.hpp"
#include "engine/hull/detail/flat_hull.hpp"
#include "engine/hull/detail/hull_builder.hpp"

namespace hullscope {
namespace {

constexpr std::size_t points_per_region = 40;

/// Appends the new faces that own points.
void append_owners(const HullBuilder& builder, std::vector<Index>& queue) {
    std::size_t end = queue.size();
    queue.insert(queue.end(), builder.new_slots().begin(), builder.new_slots().end());
    for (const Index slot : builder.new_slots()) {
        queue[end] = slot;
        end += builder.outside(slot).furthest != no_index ? 1 : 0;
    }
    queue.resize(end);
}

} // namespace

ConvexHull whole_hull(std::span<const Vec3> points, Progress* progress) {
    SimplexSearch search(points);
    search.advance();
    if (search.simplex().dimension < 3) {
        return flat_hull(points, search.simplex());
    }
    HullBuilder builder(points, search.simplex());
    builder.reassign_orphans();
    // Taking faces in the order of their making keeps the hull round, and so its horizons short. Staying in one region
    // keeps memory in the cache. So a region grows evenly for a while, and then its faces become regions themselves.
    std::vector<Index> regions;
    std::vector<Index> queue;
    queue.reserve(8 * points_per_region);
    append_owners(builder, queue);
    while (!queue.empty()) {
        report_progress(progress, "Building the hull",
                        static_cast<double>(builder.face_count()) / 2 / static_cast<double>(points.size()));
        std::size_t next = 0;
        for (std::size_t added = 0; next < queue.size() && added < points_per_region; ++next) {
            if (builder.outside(queue[next]).furthest != no_index) {
                builder.pick_eye(queue[next]);
                builder.find_seen_faces();
                builder.find_horizon();
                builder.join_horizon_to_eye();
                builder.reassign_orphans();
                append_owners(builder, queue);
                ++added;
            }
        }
        regions.insert(regions.end(), queue.begin() + static_cast<std::ptrdiff_t>(next), queue.end());
        queue.clear();
        for (; queue.empty() && !regions.empty(); regions.pop_back()) {
            if (builder.outside(regions.back()).furthest != no_index) {
                queue.push_back(regions.back());
            }
        }
    }
    return builder.merged();
}

} // namespace hullscope
