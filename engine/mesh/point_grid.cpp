#include "engine/mesh/point_grid.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace hullscope {

// A cell is four times the reach, so a search spans at most two cells along each axis.
PointGrid::PointGrid(double reach, std::size_t capacity)
    : reach_(reach), cell_size_(std::max(4 * reach, 1e-200)), first_in_bucket_(2 * capacity + 1, no_index) {}

Vec3 PointGrid::cell_of(const Vec3& point) const {
    return glm::floor(point / cell_size_);
}

std::size_t PointGrid::bucket_of(const Vec3& cell) const {
    return ((hash_position(cell) >> 32) * first_in_bucket_.size()) >> 32;
}

Index PointGrid::add(const Vec3& point) {
    Index& first = first_in_bucket_[bucket_of(cell_of(point))];
    next_in_bucket_.push_back(first);
    first = static_cast<Index>(points_.size());
    points_.push_back(point);
    return first;
}

Index PointGrid::nearest(const Vec3& point) const {
    const Vec3 low = cell_of(point - reach_);
    const Vec3 high = cell_of(point + reach_);
    const unsigned two_cells = (low.x != high.x ? 1U : 0U) | (low.y != high.y ? 2U : 0U) | (low.z != high.z ? 4U : 0U);
    Index best = no_index;
    double best_distance = reach_;
    for (unsigned corner = 0; corner < 8; ++corner) {
        if ((corner & ~two_cells) != 0) {
            continue;
        }
        const Vec3 cell{corner & 1U ? high.x : low.x, corner & 2U ? high.y : low.y, corner & 4U ? high.z : low.z};
        for (Index other = first_in_bucket_[bucket_of(cell)]; other != no_index; other = next_in_bucket_[other]) {
            const double gap = distance(points_[other], point);
            if (gap < best_distance || (gap == best_distance && other < best)) {
                best = other;
                best_distance = gap;
            }
        }
    }
    return best;
}

} // namespace hullscope
