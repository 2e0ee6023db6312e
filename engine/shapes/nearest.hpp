// The point of a segment, triangle or tetrahedron that is nearest to the origin.
#pragma once

#include "engine/core/vec.hpp"

#include <span>

namespace hullscope {

struct NearestPoint {
    Vec3 point;
    std::array<double, 4> weights{}; ///< Of the corners. None is negative, and they add up to 1.
};

/// Takes one to four corners, which may coincide or lie in a line or plane.
NearestPoint nearest_to_origin(std::span<const Vec3> corners);

} // namespace hullscope
