#include "app/platform/platform.hpp"
#include "app/platform/windows/direct_write.hpp"
#include "app/platform/windows/system.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hullscope {
namespace {

using Layout = ComPtr<IDWriteTextLayout>;

/// It reads left to right, whatever the text starts with, and takes what Inter lacks from the system's fonts.
Layout lay_out(const std::wstring& text, const ShapedText& request) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> locale{}; // which chooses between Chinese and Japanese forms
    GetUserDefaultLocaleName(locale.data(), LOCALE_NAME_MAX_LENGTH);
    const DirectWrite& system = direct_write();
    ComPtr<IDWriteTextFormat> format;
    require_text(system.factory->CreateTextFormat(
        DirectWrite::family, system.fonts.Get(), direct_write_weight(request.weight), DWRITE_FONT_STYLE_NORMAL,
        DWRITE_FONT_STRETCH_NORMAL, static_cast<float>(std::max(request.line_pixels, 1) * ShapedText::em_per_line),
        locale.data(), &format));
    require_text(format->SetWordWrapping(request.overflow == Overflow::wrap ? DWRITE_WORD_WRAPPING_EMERGENCY_BREAK
                                                                            : DWRITE_WORD_WRAPPING_NO_WRAP));
    Layout layout;
    require_text(system.factory->CreateTextLayout(text.data(), static_cast<UINT32>(text.size()), format.Get(),
                                                  static_cast<float>(std::max(request.max_width_pixels, 1)), 0,
                                                  &layout));
    return layout;
}

DWRITE_TEXT_METRICS size_of(const Layout& layout) {
    DWRITE_TEXT_METRICS size{};
    require_text(layout->GetMetrics(&size));
    return size;
}

/// As many letters from both ends as fit, with an ellipsis between them. DirectWrite itself cuts only at the end.
std::wstring shortened(const std::wstring& text, const ShapedText& request) {
    std::vector<DWRITE_CLUSTER_METRICS> letters(text.size());
    UINT32 count = 0;
    require_text(lay_out(text, request)->GetClusterMetrics(letters.data(), static_cast<UINT32>(text.size()), &count));
    float room = static_cast<float>(request.max_width_pixels) - size_of(lay_out(L"…", request)).width;
    std::array<std::size_t, 2> kept{}; // of the head, and of the tail
    for (UINT32 i = 0; i < count; ++i) {
        const DWRITE_CLUSTER_METRICS& letter = letters[i % 2 == 0 ? i / 2 : count - 1 - i / 2];
        if (room -= letter.width; room < 0) {
            break;
        }
        kept[i % 2] += letter.length;
    }
    return text.substr(0, kept[0]) + L'…' + text.substr(text.size() - kept[1]);
}

/// Is handed a layout's runs of glyphs, and draws them into an image's alpha.
#pragma GCC diagnostic ignored "-Wnon-virtual-dtor" // no COM interface has one
class Painter final : public IDWriteTextRenderer {
public:
    explicit Painter(Image& image) : image_(image) {}

    HRESULT WINAPI DrawGlyphRun(void*, float x, float y, DWRITE_MEASURING_MODE mode, const DWRITE_GLYPH_RUN* run,
                                const DWRITE_GLYPH_RUN_DESCRIPTION*, IUnknown*) noexcept override {
        IDWriteFactory2* factory = direct_write().factory.Get();
        ComPtr<IDWriteGlyphRunAnalysis> glyphs;
        const HRESULT result = factory->CreateGlyphRunAnalysis(run, nullptr, DWRITE_RENDERING_MODE_NATURAL_SYMMETRIC,
                                                               mode, DWRITE_GRID_FIT_MODE_DEFAULT,
                                                               DWRITE_TEXT_ANTIALIAS_MODE_GRAYSCALE, x, y, &glyphs);
        if (FAILED(result)) {
            return result;
        }
        // In grey, this kind of texture is not aliased: it only has one byte a pixel.
        const RECT all{0, 0, image_.width, image_.height};
        std::vector<BYTE> cover(image_.rgba.size() / 4);
        glyphs->CreateAlphaTexture(DWRITE_TEXTURE_ALIASED_1x1, &all, cover.data(), static_cast<UINT32>(cover.size()));
        for (std::size_t pixel = 0; pixel < cover.size(); ++pixel) {
            image_.rgba[4 * pixel + 3] = std::max(image_.rgba[4 * pixel + 3], cover[pixel]);
        }
        return S_OK;
    }

    HRESULT WINAPI IsPixelSnappingDisabled(void*, BOOL* disabled) noexcept override { return give(disabled, FALSE); }
    HRESULT WINAPI GetPixelsPerDip(void*, float* pixels) noexcept override { return give(pixels, 1.0F); }
    HRESULT WINAPI GetCurrentTransform(void*, DWRITE_MATRIX* transform) noexcept override {
        return give(transform, DWRITE_MATRIX{1, 0, 0, 1, 0, 0});
    }

    // Our text has none of these.
    HRESULT WINAPI DrawUnderline(void*, float, float, const DWRITE_UNDERLINE*, IUnknown*) noexcept override {
        return E_NOTIMPL;
    }
    HRESULT WINAPI DrawStrikethrough(void*, float, float, const DWRITE_STRIKETHROUGH*, IUnknown*) noexcept override {
        return E_NOTIMPL;
    }
    HRESULT WINAPI DrawInlineObject(void*, float, float, IDWriteInlineObject*, BOOL, BOOL,
                                    IUnknown*) noexcept override {
        return E_NOTIMPL;
    }

    // It lives on the stack, for one call.
    ULONG WINAPI AddRef() noexcept override { return 1; }
    ULONG WINAPI Release() noexcept override { return 1; }
    HRESULT WINAPI QueryInterface(REFIID id, void** found) noexcept override {
        const bool known =
            id == __uuidof(IUnknown) || id == __uuidof(IDWritePixelSnapping) || id == __uuidof(IDWriteTextRenderer);
        *found = known ? this : nullptr;
        return known ? S_OK : E_NOINTERFACE;
    }

private:
    template <class Value>
    static HRESULT give(Value* place, Value value) {
        *place = value;
        return S_OK;
    }

    Image& image_;
};

} // namespace

Image draw_shaped(const ShapedText& request) {
    const std::wstring text = widen(request.text);
    Layout layout = lay_out(text, request);
    if (request.overflow == Overflow::shorten && size_of(layout).width > layout->GetMaxWidth()) {
        layout = lay_out(shortened(text, request), request);
    }
    const DWRITE_TEXT_METRICS size = size_of(layout);
    const auto pixels = [](float length) { return std::clamp(static_cast<int>(std::ceil(length)), 1, 4096); };
    Image image;
    image.width = pixels(size.widthIncludingTrailingWhitespace);
    image.height = pixels(size.height);
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
        image.rgba.insert(image.rgba.end(), {255, 255, 255, 0});
    }
    Painter painter(image);
    require_text(layout->Draw(nullptr, &painter, 0, 0));
    return image;
}

} // namespace hullscope
