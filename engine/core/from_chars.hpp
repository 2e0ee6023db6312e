// std::from_chars for every type of number on every system: libc++ has none for doubles before version 20.
#pragma once

#include <charconv>
#include <concepts>
#include <string_view>

namespace hullscope {

/// A number that would round to infinity, or to zero without being it, is out of range and leaves `value` as it was.
std::from_chars_result from_chars(std::string_view text, double& value);

/// The same for hexadecimal digits with a binary exponent, and no sign or "0x": "1.8p3" is 12.
std::from_chars_result from_hex_chars(std::string_view text, double& value);

std::from_chars_result from_chars(std::string_view text, std::integral auto& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

} // namespace hullscope
