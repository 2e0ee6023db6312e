// Orientation tests that are exact for all finite doubles: a floating-point filter, with the error bounds of Shewchuk
// ("Adaptive Precision Floating-Point Arithmetic and Fast Robust Geometric Predicates", 1997), and an integer fallback.
#pragma once

#include "engine/core/vec.hpp"

#include <optional>
#include <span>

namespace hullscope {

enum class Sign : signed char { negative = -1, zero = 0, positive = 1 };

struct SignedValue {
    Sign sign;    ///< Exact.
    double value; ///< Rounded, and 0 where it underflows.
};

/// Positive when a, b, c turn left.
Sign orient2d(const Vec2& a, const Vec2& b, const Vec2& c);

/// Positive when `p` is in front of the triangle, on the side from which a, b, c run counter-clockwise.
Sign orient3d(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p);

/// The answer of `orient3d`, with the estimate of `orient3d_value` that decided it: off by less than its own size.
SignedValue orient3d_estimate(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p);

/// The answer of `orient3d` when plain doubles are enough to be sure of it.
std::optional<Sign> orient3d_filtered(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p);

/// Six times the signed volume of the tetrahedron, to nine digits or more however flat it is.
double orient3d_value(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p);

/// The distance of `p` in front of the triangle's plane, with the sign of `orient3d`. 0 if the triangle has no area.
SignedValue height_over(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p);

/// Whether `point` is strictly in front of `face`.
inline bool sees(std::span<const Vec3> points, const Triangle& face, Index point) {
    return orient3d(points[face[0]], points[face[1]], points[face[2]], points[point]) == Sign::positive;
}

bool collinear(const Vec3& a, const Vec3& b, const Vec3& c);

} // namespace hullscope
