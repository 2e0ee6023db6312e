#include "engine/io/detail/words.hpp"

#include "engine/core/from_chars.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <limits>

namespace hullscope::io {
namespace {

std::errc error_of_whole(std::string_view word, std::from_chars_result read) {
    return read.ptr == word.data() + word.size() ? read.ec : std::errc::invalid_argument;
}

std::optional<double> parse_unusual_real(std::string_view word) {
    const std::size_t sign = sign_length(word);
    const double unit = sign > 0 && word[0] != '+' ? -1 : 1;
    std::string plain = lower_case(word.substr(sign));
    if (plain.starts_with("1.#qnan") || plain.starts_with("1.#ind")) { // as Microsoft's printf spelled it
        return std::numeric_limits<double>::quiet_NaN();
    }
    const bool is_hex = plain.starts_with("0x") && plain.find('p') != std::string::npos;
    plain.erase(0, is_hex ? 2 : 0);
    std::ranges::replace(plain, ',', '.');
    std::ranges::replace(plain, 'd', is_hex ? 'd' : 'e');
    double value = 0;
    const std::errc error = error_of_whole(plain, is_hex ? from_hex_chars(plain, value) : from_chars(plain, value));
    if (error == std::errc::result_out_of_range) {
        return plain.find('-') != std::string::npos ? 0 : std::numeric_limits<double>::infinity();
    }
    return error == std::errc() && sign_length(plain) == 0 ? std::optional(unit * value) : std::nullopt;
}

} // namespace

std::optional<double> parse_real(std::string_view word) {
    double value = 0;
    return error_of_whole(word, from_chars(word, value)) == std::errc() ? value : parse_unusual_real(word);
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
    if (word.size() > 1 && word[0] == '+' && is_digit(word[1])) {
        word.remove_prefix(1);
    }
    std::int64_t value = 0;
    return error_of_whole(word, from_chars(word, value)) == std::errc() ? std::optional(value) : std::nullopt;
}

Vec3 take_vector(std::string_view& text) {
    Vec3 vector;
    for (int i = 0; i < 3; ++i) {
        vector[i] = parse_real(take_word(text)).value_or(NAN);
    }
    return vector;
}

std::string coordinate_fault(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "a coordinate is NaN (not a number)" : "a coordinate is infinite";
    }
    return fmt::format("the coordinate {} is beyond the limit of ±{}", value, max_coordinate);
}

} // namespace hullscope::io
