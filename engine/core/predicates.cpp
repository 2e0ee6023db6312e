#include "engine/core/predicates.hpp"

#include "engine/core/double_double.hpp"
#include "engine/core/exact_sum.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hullscope {
namespace {

constexpr double unit_roundoff = 0x1p-53;

// Relative error bounds fail where products underflow; this much absolute error covers that.
constexpr double underflow_error = std::numeric_limits<double>::min();

struct Estimate {
    double value;
    double error;
};

Sign sign_of(double value) {
    return value > 0 ? Sign::positive : Sign::negative;
}

/// GLM's own branches on each sign.
Vec3 absolute(const Vec3& v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

inline Estimate estimate_determinant(const Vec3& u, const Vec3& v, const Vec3& w) {
    const Vec3 left{u.y * v.z, u.z * v.x, u.x * v.y};
    const Vec3 right{u.z * v.y, u.x * v.z, u.y * v.x};
    const Vec3 size = absolute(w);
    return {dot(left - right, w), 8 * unit_roundoff * dot(absolute(left) + absolute(right), size) +
                                      underflow_error * (1 + size.x + size.y + size.z)};
}

void add_determinant(ExactSum& sum, const Vec3& u, const Vec3& v, const Vec3& w) {
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        sum.add(u[i], v[j], w[k]);
        sum.add(-u[i], v[k], w[j]);
    }
}

bool subtracts_exactly(const Vec3& a, const Vec3& b) {
    return error_of_difference(a, b) == Vec3(0);
}

/// The commonest ties need no arithmetic: a repeated point, or a plane along the axes.
bool plainly_flat(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const auto level = [&](int axis) { return a[axis] == p[axis] && b[axis] == p[axis] && c[axis] == p[axis]; };
    return level(0) || level(1) || level(2) || p == a || p == b || p == c;
}

/// A difference of two points, as a coarse part of about 17 bits and the rest.
struct SplitDifference {
    Vec3 rounded;
    double size; ///< |x| + |y| + |z|
    Vec3 coarse; ///< Whole multiples of one power of two, which is over 2^-17 of `size` but for a hair.
    Vec3 fine;   ///< Each is at most 2^-17 of `size` and a hair, and has been rounded once.

    SplitDifference(const Vec3& to, const Vec3& from)
        : rounded(to - from), size(std::abs(rounded.x) + std::abs(rounded.y) + std::abs(rounded.z)),
          coarse((rounded + 0x1p36 * size) - 0x1p36 * size), fine((rounded - coarse) + error_of_difference(to, from)) {}
};

/// Settles nearly all points that miss a plane by one rounding, with doubles alone so that every machine agrees.
///
/// In units of the three powers of two, the determinant of the coarse parts and all its partial sums are integers
/// below 2^52, so it is exact. The rest is three determinants with one fine row each. The sizes of their terms add up
/// to at most 3.01 · 2^-17 of the product of the rows' sizes, and no term is rounded more than 10 times: an error of
/// less than 31 · 2^-70 of that product. With sizes from 2^-300 to 2^300 nothing overflows, and what underflows
/// cannot make up the 32nd part.
std::optional<SignedValue> orient3d_split(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const SplitDifference u(b, a);
    const SplitDifference v(c, a);
    const SplitDifference w(p, a);
    const Vec3 normal = cross(u.coarse, v.coarse);
    const double rest = dot(normal, w.fine) + dot(cross(u.coarse, v.fine) + cross(u.fine, v.rounded), w.rounded);
    const double value = dot(normal, w.coarse) + rest;
    const bool in_range = std::min({u.size, v.size, w.size}) > 0x1p-300 && u.size + v.size + w.size < 0x1p300;
    if (in_range && std::abs(value) > 0x1p-65 * u.size * v.size * w.size) {
        return SignedValue{sign_of(value), value};
    }
    return std::nullopt;
}

SignedValue exact_orient3d(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    ExactSum sum;
    if (subtracts_exactly(b, a) && subtracts_exactly(c, a) && subtracts_exactly(p, a)) {
        add_determinant(sum, b - a, c - a, p - a);
    } else {
        add_determinant(sum, b, c, p);
        add_determinant(sum, c, a, p);
        add_determinant(sum, a, b, p);
        add_determinant(sum, b, a, c);
    }
    return sum.total();
}

} // namespace

Sign orient2d(const Vec2& a, const Vec2& b, const Vec2& c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    if (std::abs(left - right) > 4 * unit_roundoff * (std::abs(left) + std::abs(right)) + underflow_error) {
        return sign_of(left - right);
    }
    ExactSum sum;
    add_determinant(sum, Vec3(a, 1), Vec3(b, 1), Vec3(c, 1));
    return sum.total().sign;
}

std::optional<Sign> orient3d_filtered(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const Estimate estimate = estimate_determinant(b - a, c - a, p - a);
    if (std::abs(estimate.value) > estimate.error) {
        return sign_of(estimate.value);
    }
    return std::nullopt;
}

SignedValue orient3d_estimate(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const Estimate estimate = estimate_determinant(b - a, c - a, p - a);
    if (std::abs(estimate.value) > estimate.error) {
        return {sign_of(estimate.value), estimate.value};
    }
    if (plainly_flat(a, b, c, p)) {
        return {Sign::zero, 0};
    }
    const std::optional<SignedValue> finer = orient3d_split(a, b, c, p);
    return finer ? *finer : exact_orient3d(a, b, c, p);
}

Sign orient3d(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    return orient3d_estimate(a, b, c, p).sign;
}

double orient3d_value(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const Estimate estimate = estimate_determinant(b - a, c - a, p - a);
    return std::abs(estimate.value) > 1e9 * estimate.error ? estimate.value : exact_orient3d(a, b, c, p).value;
}

SignedValue height_over(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& p) {
    const double size = length(cross(b - a, c - a));
    return {orient3d(a, b, c, p), size > 0 ? orient3d_value(a, b, c, p) / size : 0};
}

bool collinear(const Vec3& a, const Vec3& b, const Vec3& c) {
    for (int i = 0; i < 3; ++i) {
        const int j = (i + 1) % 3;
        if (orient2d({a[i], a[j]}, {b[i], b[j]}, {c[i], c[j]}) != Sign::zero) {
            return false;
        }
    }
    return true;
}

} // namespace hullscope
