// Words and numbers in a line of text, read the same way in every locale.
#pragma once

#include <cstdint>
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
    if (word.size() != keyword.size()) {
        return false;
    }
    for (std::size_t i = 0; i < word.size(); ++i) {
        if ((is_letter(word[i]) ? word[i] | 0x20 : word[i]) != keyword[i]) {
            return false;
        }
    }
    return true;
}

/// All of `word` as a correctly rounded double, which may be NaN or infinite. Takes a decimal comma, a plus sign, a
/// true minus sign and Fortran's 1.5D+03.
std::optional<double> parse_real(std::string_view word);

std::optional<std::int64_t> parse_integer(std::string_view word);

/// False for NaN and beyond `max_coordinate`.
bool is_coordinate(double value);

/// Why `is_coordinate` refuses `value`.
std::string coordinate_fault(double value);

} // namespace hullscope::io
