// Text that a float32 program printed reads as doubles that are near its points, but are not them.
#pragma once

#include "engine/mesh/soup.hpp"

#include <span>
#include <string_view>

namespace hullscope {

enum class Precision { as_read, float32 };

/// Throws `Error`, which names `input`, if a coordinate is too large for that precision.
Soup rounded_to(Precision precision, Soup soup, std::string_view input);

/// Whether rounding would change them, though each coordinate that was tried is a float32 in nine digits or in its
/// fewest.
bool look_like_printed_float32(std::span<const Vec3> points);

} // namespace hullscope
