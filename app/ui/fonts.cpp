#include "app/ui/fonts.hpp"

#include "engine/core/text.hpp"

#include <array>

namespace hullscope {
namespace {

constexpr std::array<std::uint16_t, 23> ranges{0x20,   0x7e,   0xa0,   0x17f,  0x391,  0x3c9,  0x400,  0x45f,
                                               0x2013, 0x2026, 0x2070, 0x2089, 0x2190, 0x2193, 0x2212, 0x2212,
                                               0x221e, 0x221e, 0x2248, 0x2248, 0x2260, 0x2265, 0};

} // namespace

const std::uint16_t* simple_characters() {
    return ranges.data();
}

SystemFont::SystemFont(Weight weight) {
    const std::optional<FontFile> font = find_font(weight);
    bytes_ = font ? font->bytes : "";
    for (std::size_t i = 0; ranges[i] != 0; i += 2) {
        for (char32_t code = ranges[i]; code <= ranges[i + 1]; ++code) {
            has_[code] = font ? font->has(code) : code < 0x7f;
        }
    }
}

bool SystemFont::covers(std::string_view text) const {
    while (!text.empty()) {
        if (const char32_t code = take_character(text); code >= has_.size() || !has_[code]) {
            return false;
        }
    }
    return true;
}

} // namespace hullscope
