#include "app/platform/platform.hpp"

#include <fontconfig/fontconfig.h>

#include <fstream>
#include <memory>
#include <sstream>

namespace hullscope {
namespace {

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

std::optional<FontFile> find_font(Weight weight) {
    const std::shared_ptr<FcPattern> font = best_match(weight);
    FcChar8* file = nullptr;
    FcBool outline = FcFalse;
    if (!font || FcPatternGetBool(font.get(), FC_OUTLINE, 0, &outline) != FcResultMatch || outline != FcTrue ||
        FcPatternGetString(font.get(), FC_FILE, 0, &file) != FcResultMatch) {
        return std::nullopt;
    }
    const auto has = [font](char32_t code) {
        FcCharSet* characters = nullptr;
        return FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &characters) == FcResultMatch
                   ? FcCharSetHasChar(characters, code) == FcTrue
                   : code < 0x7f;
    };
    std::ostringstream bytes;
    bytes << std::ifstream(reinterpret_cast<const char*>(file), std::ios::binary).rdbuf();
    return FontFile{std::move(bytes).str(), has};
}

} // namespace hullscope
