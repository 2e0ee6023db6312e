#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <cmath>

namespace hullscope {

std::string format_count(std::int64_t count) {
    std::string digits = std::to_string(count).substr(count < 0 ? 1 : 0);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return count < 0 ? "−" + digits : digits;
}

std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural) {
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
    const std::string_view head = text.substr(0, 4);
    auto next = head.begin();
    if (utf8::find_invalid(next, head.end()) == next) {
        text.remove_prefix(1);
        return invalid_character;
    }
    const char32_t code = utf8::unchecked::next(next);
    text.remove_prefix(next - head.begin());
    return code;
}

std::string format_share(double share) {
    return fmt::format("{}", std::floor(share * 1000 + 1e-9) / 1000);
}

std::string format_length(double metres) {
    const auto [size, unit] = metres >= 999.5                   ? std::pair(1e3, "km")
                              : metres >= 0.9995 || metres == 0 ? std::pair(1.0, "m")
                              : metres >= 0.009995              ? std::pair(1e-2, "cm")
                                                                : std::pair(1e-3, "mm");
    return fmt::format("{:.3g} {}", metres / size, unit);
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

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') {
        result.front() = static_cast<char>(result.front() - 'a' + 'A');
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

std::string listed(std::span<const std::string> items) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        list += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
    }
    return list;
}

std::vector<std::string_view> split_at_commas(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(',', start), text.size());
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

} // namespace hullscope
