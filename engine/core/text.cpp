#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cmath>

namespace hullscope {

std::string format_count(std::int64_t count) {
    std::string digits = std::to_string(count).substr(count < 0 ? 1 : 0);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return count < 0 ? "−" + digits : digits;
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
    const std::string number = format_count(static_cast<std::int64_t>(count));
    if (count != 1 && !plural.empty()) {
        return fmt::format("{} {}", number, plural);
    }
    return fmt::format("{} {}{}", number, singular, count == 1 ? "" : "s");
}

std::string format_number(double value) {
    const double size = std::abs(value);
    if (size >= 999.95 && size < 1e9) {
        return format_count(std::llround(value));
    }
    return fmt::format("{}{:.4g}", value < 0 ? "−" : "", size);
}

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) {
        text.remove_prefix(1);
        return length == 0 ? lead : invalid_character;
    }
    char32_t code = lead & (0x7fU >> length);
    bool valid = true;
    for (const char byte : text.substr(1, length - 1)) {
        valid = valid && (byte & 0xc0) == 0x80;
        code = code << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    valid = valid && code >= smallest[length] && code < invalid_character && (code < 0xd800 || code > 0xdfff);
    text.remove_prefix(valid ? length : 1);
    return valid ? code : invalid_character;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t code = take_character(text);
        const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (code == invalid_character) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(before.front()));
        } else if (control) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
        } else if (reorders) {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            result += before.substr(0, before.size() - text.size());
        }
    }
    return result;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

} // namespace hullscope
