// Numbers of about 104 bits, each the sum of two doubles (Dekker, 1971). They use only the operations that IEEE 754
// defines to the bit, and no fused multiply-add, so they are the same on every machine. Keep them below 2^995.
#pragma once

namespace hullscope {

struct DoubleDouble {
    double high;    ///< The nearest double.
    double low = 0; ///< What that leaves out.
};

/// What rounding takes from a − b (Knuth's two-sum). Also for vectors.
template <class Number>
constexpr Number error_of_difference(const Number& a, const Number& b) {
    const Number difference = a - b;
    const Number b_part = a - difference;
    return (a - (difference + b_part)) + (b_part - b);
}

constexpr DoubleDouble exact_sum(double a, double b) {
    return {a + b, error_of_difference(a, -b)};
}

constexpr DoubleDouble exact_product(double a, double b) {
    const auto upper_half = [](double value) {
        const double scaled = value * (0x1p27 + 1);
        return scaled - (scaled - value);
    };
    const double a_high = upper_half(a);
    const double b_high = upper_half(b);
    const double a_low = a - a_high;
    const double b_low = b - b_high;
    return {a * b, a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low};
}

constexpr DoubleDouble operator-(const DoubleDouble& a) {
    return {-a.high, -a.low};
}

constexpr DoubleDouble operator+(const DoubleDouble& a, const DoubleDouble& b) {
    const DoubleDouble sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator-(const DoubleDouble& a, const DoubleDouble& b) {
    return a + -b;
}

constexpr DoubleDouble operator*(const DoubleDouble& a, const DoubleDouble& b) {
    const DoubleDouble product = exact_product(a.high, b.high);
    const double rest = product.low + (a.high * b.low + a.low * b.high);
    const double high = product.high + rest;
    return {high, rest - (high - product.high)};
}

constexpr DoubleDouble operator/(const DoubleDouble& a, const DoubleDouble& b) {
    const double quotient = a.high / b.high;
    return exact_sum(quotient, (a - b * DoubleDouble{quotient}).high / b.high);
}

} // namespace hullscope
