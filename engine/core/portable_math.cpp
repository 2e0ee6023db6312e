// Each function brings its argument near zero, and sums a Taylor series there.
#include "engine/core/portable_math.hpp"

#include "engine/core/double_double.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace hullscope::portable {
namespace {

constexpr DoubleDouble ln2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr DoubleDouble quarter_turn{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
constexpr double quarter_turn_rest = -0x1.f1976b7ed8fbcp-110;

/// 1/first!, 1/(first + stride)!, and so on.
template <std::size_t Count>
constexpr std::array<DoubleDouble, Count> inverse_factorials(int first, int stride) {
    std::array<DoubleDouble, Count> terms{};
    DoubleDouble term{1};
    for (int i = 0, n = 1; i < static_cast<int>(Count); ++i) {
        for (; n <= first + i * stride; ++n) {
            term = term / DoubleDouble{static_cast<double>(n)};
        }
        terms[i] = term;
    }
    return terms;
}

constexpr auto exp_terms = inverse_factorials<18>(0, 1);
constexpr auto cos_terms = inverse_factorials<11>(0, 2);
constexpr auto sin_terms = inverse_factorials<11>(1, 2);
constexpr auto atanh_terms = [] {
    std::array<DoubleDouble, 14> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) {
        terms[i] = DoubleDouble{1} / DoubleDouble{2 * static_cast<double>(i) + 1};
    }
    return terms;
}();

/// The terms from the fifth on are so small that doubles do for them.
template <std::size_t Count>
DoubleDouble polynomial(const std::array<DoubleDouble, Count>& terms, const DoubleDouble& x) {
    constexpr std::size_t large = 4;
    DoubleDouble sum{0};
    for (std::size_t i = Count; i-- > large;) {
        sum.high = sum.high * x.high + terms[i].high;
    }
    for (std::size_t i = large; i-- > 0;) {
        sum = sum * x + terms[i];
    }
    return sum;
}

/// The sine of `radians` plus a number of quarter turns.
DoubleDouble turned_sine(double radians, int quarters) {
    const double whole = std::floor(radians / quarter_turn.high + 0.5);
    const DoubleDouble rest = DoubleDouble{radians} - exact_product(whole, quarter_turn.high) -
                              exact_product(whole, quarter_turn.low) - DoubleDouble{whole * quarter_turn_rest};
    const std::int64_t quadrant = (std::abs(whole) < 0x1p62 ? static_cast<std::int64_t>(whole) : 0) + quarters;
    const DoubleDouble square = -(rest * rest);
    const DoubleDouble value =
        (quadrant & 1) != 0 ? polynomial(cos_terms, square) : rest * polynomial(sin_terms, square);
    return (quadrant & 2) != 0 ? -value : value;
}

double exponential(const DoubleDouble& x) {
    if (!(std::abs(x.high) < 750)) {
        return x.high < 0 ? 0 : x.high * HUGE_VAL;
    }
    const double doublings = std::floor(x.high / ln2.high + 0.5);
    return std::ldexp(polynomial(exp_terms, x - ln2 * DoubleDouble{doublings}).high, static_cast<int>(doublings));
}

DoubleDouble logarithm(double x) {
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --doublings;
    }
    const DoubleDouble ratio = DoubleDouble{rest - 1} / exact_sum(rest, 1);
    return ln2 * DoubleDouble{static_cast<double>(doublings)} +
           (ratio + ratio) * polynomial(atanh_terms, ratio * ratio);
}

} // namespace

double sin(double radians) {
    return radians == 0 ? radians : turned_sine(radians, 0).high;
}

double cos(double radians) {
    return turned_sine(radians, 1).high;
}

double atan2(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    // Turning the point back by a guess, which is off by 0.072 at most, leaves a small angle.
    const double up = std::abs(y);
    const double guess = (x >= 0 ? up / (up + x) : 2 - up / (up - x)) * quarter_turn.high;
    const DoubleDouble sine = turned_sine(guess, 0);
    const DoubleDouble cosine = turned_sine(guess, 1);
    const DoubleDouble slope =
        (DoubleDouble{up} * cosine - DoubleDouble{x} * sine) / (DoubleDouble{x} * cosine + DoubleDouble{up} * sine);
    return std::copysign((DoubleDouble{guess} + slope * polynomial(atanh_terms, -(slope * slope))).high, y);
}

double exp(double x) {
    return exponential({x});
}

double log(double x) {
    return logarithm(x).high;
}

double pow(double base, double exponent) {
    return base == 0 ? 0 : exponential(logarithm(base) * DoubleDouble{exponent});
}

double hypot(double x, double y, double z) {
    const double largest = std::max({std::abs(x), std::abs(y), std::abs(z)});
    const double scale = largest > 0x1p500 ? 0x1p-600 : largest < 0x1p-400 ? 0x1p600 : 1;
    x *= scale;
    y *= scale;
    z *= scale;
    return std::sqrt(x * x + y * y + z * z) / scale;
}

} // namespace hullscope::portable
