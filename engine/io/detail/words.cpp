#include "engine/io/detail/words.hpp"

#include "engine/core/vec.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace hullscope::io {
namespace {

template <class Number>
std::errc parse_whole(std::string_view word, Number& value) {
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return stop == word.data() + word.size() ? error : std::errc::invalid_argument;
}

std::optional<double> parse_unusual_real(std::string_view word) {
    constexpr std::string_view true_minus = "−";
    std::string plain(word);
    if (plain.starts_with(true_minus)) {
        plain.replace(0, true_minus.size(), "-");
    } else if (plain.starts_with('+') && !plain.starts_with("+-")) {
        plain.erase(0, 1);
    }
    for (char& letter : plain) {
        if (letter == ',') {
            letter = '.';
        } else if (letter == 'D' || letter == 'd' || letter == 'E') {
            letter = 'e';
        }
    }
    double value = 0;
    const std::errc error = parse_whole(plain, value);
    if (error == std::errc::result_out_of_range) {
        return plain.find("e-") != std::string::npos ? 0 : std::numeric_limits<double>::infinity();
    }
    return error == std::errc() ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<double> parse_real(std::string_view word) {
    double value = 0;
    return parse_whole(word, value) == std::errc() ? value : parse_unusual_real(word);
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
    if (word.size() > 1 && word[0] == '+' && is_digit(word[1])) {
        word.remove_prefix(1);
    }
    std::int64_t value = 0;
    return parse_whole(word, value) == std::errc() ? std::optional(value) : std::nullopt;
}

bool is_coordinate(double value) {
    return std::abs(value) <= max_coordinate;
}

std::string coordinate_fault(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "a coordinate is NaN (not a number)" : "a coordinate is infinite";
    }
    return fmt::format("the coordinate {} is beyond the limit of ±{}", value, max_coordinate);
}

} // namespace hullscope::io
