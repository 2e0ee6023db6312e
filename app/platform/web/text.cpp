// Inter is in the page. Other scripts are drawn by the browser, with the fonts that it has.
#include "app/platform/platform.hpp"
#include "app/platform/web/bridge.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <fstream>
#include <memory>
#include <sstream>

namespace hullscope {

std::optional<FontFile> find_font(Weight weight) {
    std::ostringstream file;
    file << std::ifstream(weight == Weight::bold ? "/fonts/bold" : "/fonts/regular", std::ios::binary).rdbuf();
    const auto bytes = std::make_shared<const std::string>(std::move(file).str());
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(bytes->data()), 0);
    return FontFile{*bytes,
                    [bytes, font](char32_t code) { return stbtt_FindGlyphIndex(&font, static_cast<int>(code)) != 0; }};
}

Image draw_shaped(const ShapedText& request) {
    Image image;
    const std::string pixels =
        reply(page_draw_text(request.text.c_str(), request.weight == Weight::bold,
                             request.line_pixels * ShapedText::em_per_line, request.line_pixels,
                             request.max_width_pixels, request.overflow == Overflow::wrap, &image.width))
            .value_or("");
    image.height = static_cast<int>(pixels.size() / 4) / image.width;
    image.rgba.assign(pixels.begin(), pixels.end());
    return image;
}

} // namespace hullscope
