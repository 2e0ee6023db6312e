// Text that a float32 program printed reads as doubles that are near its points, but are not them.
#pragma once

#include "engine/mesh/soup.hpp"

#include <span>
#include <string_view>

namespace hullscope {

enum class Precision { as_read, float32 };

/// Throws `Error`, which names `input`, if a coordinate is too large for that precision.
Soup rounded_to(Precision precision, Soup soup, std::string_view input);

enum class Printing {
    unsuspected,
    float32,    ///< Each coordinate is a float32 in nine digits or in its fewest, and rounding would change some.
    few_digits, ///< The longest has five to seven, as from %g or %f: too many to be typed, too few to name a float32.
};

/// How they seem to have been printed, from a sample of them.
Printing printing_of(std::span<const Vec3> points);

} // namespace hullscope
