#include "app/ui/fonts.hpp"

#include "engine/core/text.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>

namespace hullscope {
namespace {

constexpr std::array<std::uint16_t, 23> ranges{0x20,   0x7e,   0xa0,   0x17f,  0x391,  0x3c9,  0x400,  0x45f,
                                               0x2013, 0x2026, 0x2070, 0x2089, 0x2190, 0x2193, 0x2212, 0x2212,
                                               0x221e, 0x221e, 0x2248, 0x2248, 0x2260, 0x2265, 0};

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

Pattern best_match(Weight weight) {
    const std::string name = "Inter,Segoe UI,Helvetica Neue,sans-serif:outline=true:variable=false:weight=" +
                             std::to_string(weight == Weight::bold ? FC_WEIGHT_SEMIBOLD : FC_WEIGHT_REGULAR);
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
}

} // namespace

const std::uint16_t* simple_characters() {
    return ranges.data();
}

SystemFont::SystemFont(Weight weight) {
    const Pattern font = best_match(weight);
    FcChar8* file = nullptr;
    FcCharSet* characters = nullptr;
    FcBool outline = FcFalse;
    if (font && FcPatternGetBool(font.get(), FC_OUTLINE, 0, &outline) == FcResultMatch && outline == FcTrue &&
        FcPatternGetString(font.get(), FC_FILE, 0, &file) == FcResultMatch) {
        FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &characters);
        file_ = reinterpret_cast<const char*>(file);
    }
    for (std::size_t i = 0; ranges[i] != 0; i += 2) {
        for (FcChar32 code = ranges[i]; code <= ranges[i + 1]; ++code) {
            has_[code] = characters != nullptr ? FcCharSetHasChar(characters, code) == FcTrue : code < 0x7f;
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
