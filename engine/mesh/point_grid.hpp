// Finds the nearest of a growing set of points, within a fixed reach.
#pragma once

#include "engine/core/vec.hpp"

#include <bit>
#include <vector>

namespace hullscope {

/// A hash of a position in which −0 equals 0. Its high bits are the good ones.
inline std::uint64_t hash_position(const Vec3& position) {
    std::uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        hash ^= std::bit_cast<std::uint64_t>(position[axis] + 0.0);
        hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
    }
    return hash;
}

/// A search takes constant time as long as the points that were added are about `reach` or more apart.
class PointGrid {
public:
    PointGrid(double reach, std::size_t capacity);

    /// Points are numbered from 0 in the order in which they are added.
    Index add(const Vec3& point);

    /// The nearest point within reach, or `no_index`.
    [[nodiscard]] Index nearest(const Vec3& point) const;

    [[nodiscard]] const Vec3& point(Index index) const { return points_[index]; }

private:
    [[nodiscard]] Vec3 cell_of(const Vec3& point) const;
    [[nodiscard]] std::size_t bucket_of(const Vec3& cell) const;

    double reach_;
    double cell_size_;
    std::vector<Index> first_in_bucket_;
    std::vector<Index> next_in_bucket_;
    std::vector<Vec3> points_;
};

} // namespace hullscope
