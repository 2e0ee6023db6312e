#include "engine/core/exact_sum.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <span>

namespace hullscope {
namespace {

using Word = std::uint64_t;

/// A double as ± mantissa · 2^exponent.
struct Parts {
    Word mantissa;
    int exponent;
    bool negative;
};

Parts take_apart(double value) {
    constexpr Word hidden_bit = Word{1} << 52;
    const auto bits = std::bit_cast<Word>(value);
    const auto biased = static_cast<int>(bits >> 52 & 0x7ff);
    return {(bits & (hidden_bit - 1)) | (biased > 0 ? hidden_bit : 0), std::max(biased, 1) - 1075, value < 0};
}

struct Wide {
    Word low;
    Word high;
};

Wide multiply(Word a, Word b) {
#ifdef __SIZEOF_INT128__
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return {static_cast<Word>(product), static_cast<Word>(product >> 64)};
#else
    constexpr Word half = 0xffffffff;
    const Word first = (a >> 32) * (b & half) + ((a & half) * (b & half) >> 32);
    const Word second = (a & half) * (b >> 32) + (first & half);
    return {a * b, (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)};
#endif
}

// The sum is kept in base 2^32, in digits wide enough that carries can wait until the end.
constexpr int digit_bits = 32;
constexpr std::int64_t digit_mask = 0xffffffff;
constexpr int digits_in_term = 6;                                      // 159 bits, shifted by up to 31
constexpr int max_digits = 3 * 2046 / digit_bits + digits_in_term + 2; // the whole exponent range, three times

/// Brings each digit into range, and returns the carry out of the last: −1 for a negative number, else 0.
std::int64_t carry_through(std::span<std::int64_t> digits) {
    std::int64_t carry = 0;
    for (std::int64_t& digit : digits) {
        digit += carry;
        carry = digit >> digit_bits;
        digit &= digit_mask;
    }
    return carry;
}

} // namespace

void ExactSum::add(double a, double b, double c) {
    if (a == 0 || b == 0 || c == 0) {
        return;
    }
    const Parts x = take_apart(a);
    const Parts y = take_apart(b);
    const Parts z = take_apart(c);
    const Wide pair = multiply(x.mantissa, y.mantissa);
    const Wide low = multiply(pair.low, z.mantissa);
    const Wide high = multiply(pair.high, z.mantissa);
    const Word middle = low.high + high.low;
    terms_.at(count_++) = {{low.low, middle, high.high + (middle < low.high ? 1 : 0)},
                           x.exponent + y.exponent + z.exponent,
                           (x.negative != y.negative) != z.negative};
}

SignedValue ExactSum::total() const {
    const std::span terms(terms_.data(), count_);
    if (terms.empty()) {
        return {Sign::zero, 0};
    }
    const auto [least, most] = std::ranges::minmax_element(terms, {}, &Term::exponent);
    const int base = least->exponent;
    std::array<std::int64_t, max_digits> storage;
    const std::span digits(storage.data(), (most->exponent - base) / digit_bits + digits_in_term + 1);
    std::ranges::fill(digits, 0);

    for (const Term& term : terms) {
        std::size_t place = (term.exponent - base) / digit_bits;
        const int shift = (term.exponent - base) % digit_bits;
        const std::int64_t sign = term.negative ? -1 : 1;
        Word spill = 0;
        for (const Word word : term.magnitude) {
            const Word shifted = word << shift | spill;
            spill = word >> 1 >> (63 - shift);
            digits[place++] += sign * static_cast<std::int64_t>(shifted & digit_mask);
            digits[place++] += sign * static_cast<std::int64_t>(shifted >> digit_bits);
        }
    }

    const bool negative = carry_through(digits) < 0;
    if (negative) {
        std::ranges::transform(digits, digits.begin(), std::negate{});
        carry_through(digits);
    }
    auto top = static_cast<int>(digits.size());
    while (top > 0 && digits[top - 1] == 0) {
        --top;
    }
    if (top == 0) {
        return {Sign::zero, 0};
    }
    const int bottom = std::max(top - 3, 0);
    double leading = 0;
    while (top > bottom) {
        leading = leading * 0x1p32 + static_cast<double>(digits[--top]);
    }
    return {negative ? Sign::negative : Sign::positive,
            std::ldexp(negative ? -leading : leading, base + bottom * digit_bits)};
}

} // namespace hullscope
