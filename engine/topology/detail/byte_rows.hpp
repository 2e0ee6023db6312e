// Scans a row of voxels or pixels, a byte each.
#pragma once

#include <cstdint>
#include <cstring>

namespace hullscope {

/// The place of the first such byte from `begin` on, or else `end`.
inline int find_byte(const std::uint8_t* row, int value, int begin, int end) {
    const auto* found = static_cast<const std::uint8_t*>(std::memchr(row + begin, value, end - begin));
    return found != nullptr ? static_cast<int>(found - row) : end;
}

} // namespace hullscope
