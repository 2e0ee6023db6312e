// For comparing paths that the program has put together, which on Windows it does with backslashes.
#pragma once

#include <algorithm>
#include <string>

namespace hullscope::testing {

inline std::string with_slashes(std::string text) {
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace hullscope::testing
