// Distances from lines and planes that stay right for slivers, and are 0 only where they are exactly 0.
#pragma once

#include "engine/core/predicates.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>

namespace hullscope::reviewing {

/// `size` over `base`, for a `size` that is known not to be 0, though either may have underflowed.
inline double positive_ratio(double size, double base) {
    return std::max(base > 0 ? std::abs(size) / base : 0, std::numeric_limits<double>::min());
}

inline double twice_area(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 normal = area_normal(a, b, c);
    return std::hypot(normal.x, normal.y, normal.z);
}

inline double distance_from_line(const Vec3& a, const Vec3& b, const Vec3& point) {
    return collinear(a, b, point) ? 0 : positive_ratio(twice_area(a, b, point), distance(a, b));
}

/// As `height_over`, but right for a sliver too, and 0 only in its plane.
inline double precise_height(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& point) {
    const Sign side = orient3d(a, b, c, point);
    return side == Sign::zero
               ? 0
               : static_cast<int>(side) * positive_ratio(orient3d_value(a, b, c, point), twice_area(a, b, c));
}

} // namespace hullscope::reviewing
