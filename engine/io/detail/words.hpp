// Words and numbers in a line of text, read the same way in every locale.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

namespace hullscope::io {

/// Control characters count, for the sake of tabs, form feeds and the Ctrl+Z that ends a DOS file. NUL does not.
inline bool is_space(char letter) {
    return static_cast<unsigned char>(letter - 1) < ' ';
}

inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

inline bool is_letter(char letter) {
    return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
}

inline void skip_spaces(std::string_view& text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
}

inline std::string_view trimmed(std::string_view text) {
    skip_spaces(text);
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Removes the first word from `text` and returns it. It is empty if there is none.
inline std::string_view take_word(std::string_view& text) {
    skip_spaces(text);
    std::size_t length = 0;
    while (length < text.size() && !is_space(text[length])) {
        ++length;
    }
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

/// Whether `word` is `keyword`, which is in lower case, in any letter case.
inline bool is_keyword(std::string_view word, std::string_view keyword) {
    return std::ranges::equal(word, keyword, {},
                              [](char letter) { return is_letter(letter) ? letter | 0x20 : letter; });
}

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> keywords) {
    return std::ranges::any_of(keywords, [&](std::string_view keyword) { return is_keyword(word, keyword); });
}

inline bool contains(std::string_view text, std::string_view piece) {
    return text.find(piece) != std::string_view::npos;
}

/// The bytes of the +, - or true minus sign that `text` starts with.
inline std::size_t sign_length(std::string_view text) {
    return text.starts_with("−") ? 3 : (text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

/// All of `word` as a correctly rounded double, which may be NaN or infinite. Takes a decimal comma, any sign,
/// Fortran's 1.5D+03 and C's 0x1.8p3.
std::optional<double> parse_real(std::string_view word);

std::optional<std::int64_t> parse_integer(std::string_view word);

/// Removes three words from the front of `text`. NaN stands for one that is missing or not a number.
Vec3 take_vector(std::string_view& text);

/// False for NaN and beyond `max_coordinate`.
inline bool is_coordinate(double value) {
    return std::abs(value) <= max_coordinate;
}

/// Why `is_coordinate` refuses `value`.
std::string coordinate_fault(double value);

/// A scanner writes NaN where nothing came back. Readers keep such points of a cloud, for `load_file` to count.
inline bool is_missed_return(const Vec3& point) {
    return std::isnan(point.x) || std::isnan(point.y) || std::isnan(point.z);
}

enum class PointOf { mesh, cloud };

/// Calls `place.fail` with the cause, unless the point is sound or a cloud's missed return.
void check_point(const Vec3& point, PointOf whole, const auto& place) {
    for (const double value : {point.x, point.y, point.z}) {
        if (!is_coordinate(value) && !(whole == PointOf::cloud && is_missed_return(point))) {
            place.fail(coordinate_fault(value));
        }
    }
}

} // namespace hullscope::io
