// Text in any script. ImGui places one glyph a character, left to right, which is wrong for Arabic, Hebrew, the Indic
// scripts and more. Pango shapes such text and finds fonts for it, and the result is drawn as a picture.
#pragma once

#include "app/ui/fonts.hpp"
#include "engine/mesh/material.hpp"

#include <compare>

namespace hullscope {

/// What happens to text that is too wide.
enum class Overflow { wrap, shorten };

struct ShapedText {
    std::string text; ///< Valid UTF-8. It is never read as markup.
    Weight weight;
    int line_pixels;
    int max_width_pixels;
    Overflow overflow;

    auto operator<=>(const ShapedText&) const = default;
};

/// White, with the letters in its alpha.
Image draw_shaped(const ShapedText& request);

} // namespace hullscope
