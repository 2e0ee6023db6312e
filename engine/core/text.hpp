// Numbers and names as people read them, the same in the window and in the terminal.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hullscope {

/// "12,345", and "−2" with a true minus sign.
std::string format_count(std::int64_t count);

/// "1 face", "2 faces". Without a `plural`, an s is added.
std::string counted(std::uint64_t count, std::string_view singular, std::string_view plural = {});

/// Four significant digits: "0.3142", "1,235", "1.5e-09".
std::string format_number(double value);

/// From 0 to 1, cut to three decimals so that it never seems to reach a limit that it misses: "0.049", "0.25", "0".
std::string format_share(double share);

/// Three significant digits, in the unit that suits it: "0.25 mm", "3.14 cm", "47 m", "1.2 km".
std::string format_length(double metres);

/// Valid UTF-8 that cannot steer a terminal or reorder the text around it: control characters, direction overrides
/// and bytes that are not UTF-8 are written as escapes such as \x1b.
std::string printable(std::string_view text);

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that does not start
/// valid UTF-8 is removed alone and gives `invalid_character`.
char32_t take_character(std::string_view& text);
inline constexpr char32_t invalid_character = 0x110000;

/// Lowers the letters A to Z, whatever the locale.
std::string lower_case(std::string_view text);

/// Raises the first letter, if it is one of a to z.
std::string capitalised(std::string_view text);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items);

/// The parts between the commas, empty ones too.
std::vector<std::string_view> split_at_commas(std::string_view text);

} // namespace hullscope
