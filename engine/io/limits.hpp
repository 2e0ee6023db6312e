// The most that a file may hold. Beyond these it is refused, before the memory is asked for.
#pragma once

#include <cstdint>

namespace hullscope::limits {

inline constexpr std::uint64_t vertices = 300'000'000;
inline constexpr std::uint64_t triangles = 100'000'000;
inline constexpr std::uint64_t instances = 1'000'000;
inline constexpr std::uint64_t nesting = 1'000;
inline constexpr std::uint64_t brackets = 200;
inline constexpr std::uint64_t texture_side = 16'384;
inline constexpr std::uint64_t line_bytes = 64 << 20;

/// Those after these are not read.
inline constexpr int uv_sets = 8;

/// Of all a file's textures together: the texels that are decoded, and the bytes that are kept once they are reduced.
inline constexpr std::uint64_t texels = std::uint64_t{1} << 31;
inline constexpr std::uint64_t texture_bytes = 1 << 30;

/// How many times larger than its own size compressed data may say that it is. Real files stay far below.
inline constexpr std::uint64_t compression = 256;

/// Compressed data may always be this large when unpacked.
inline constexpr std::uint64_t small_bytes = 32 << 20;

} // namespace hullscope::limits
