// Conversions between paths and the UTF-8 text that the rest of the program holds.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hullscope {

inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace hullscope
