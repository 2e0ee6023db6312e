// The hull's innermost loop: a block of points against a few planes, in SIMD.
#pragma once

#include "engine/core/vec.hpp"

#include <span>

namespace hullscope {

/// A point p is at the height normal·p − offset, give or take `error`. The normal is not of unit length.
struct FacePlane {
    Vec3 normal;
    double offset;
    double error;

    [[nodiscard]] double height_of(const Vec3& point) const { return dot(normal, point) - offset; }
};

/// One link in a list of points. Positions are copied in, so that a list is read without touching the input.
struct alignas(64) PointBlock {
    static constexpr Index capacity = 8;

    std::array<double, capacity> x;
    std::array<double, capacity> y;
    std::array<double, capacity> z;
    std::array<Index, capacity> point;
    Index count;
    Index next;
};

struct alignas(64) BlockHits {
    std::array<double, PointBlock::capacity> plane; ///< A plane's index, as a double.
    std::array<double, PointBlock::capacity> height;
};

/// Bit i speaks of point i. Those beyond the block's count mean nothing.
struct BlockMasks {
    unsigned hit;
    unsigned surely_in_front;
};

/// Finds, for each point, the first plane that it is not surely behind. Every instruction set gives the same bits.
BlockMasks find_first_planes(const PointBlock& block, std::span<const FacePlane> planes, BlockHits& hits);

} // namespace hullscope
