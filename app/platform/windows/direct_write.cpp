#include "app/platform/windows/direct_write.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// From resources.rc.in.
std::string_view built_in_font(Weight weight) {
    HRSRC resource = FindResourceW(nullptr, weight == Weight::bold ? L"BOLD" : L"REGULAR", L"OPENTYPE");
    return {static_cast<const char*>(LockResource(LoadResource(nullptr, resource))), SizeofResource(nullptr, resource)};
}

DirectWrite start_direct_write() {
    DirectWrite started;
    require_text(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory5),
                                     reinterpret_cast<IUnknown**>(started.factory.GetAddressOf())));
    ComPtr<IDWriteInMemoryFontFileLoader> loader;
    require_text(started.factory->CreateInMemoryFontFileLoader(&loader));
    require_text(started.factory->RegisterFontFileLoader(loader.Get()));
    ComPtr<IDWriteFontSetBuilder1> builder;
    require_text(started.factory->CreateFontSetBuilder(builder.GetAddressOf()));
    for (const Weight weight : {Weight::regular, Weight::bold}) {
        const std::string_view bytes = built_in_font(weight);
        ComPtr<IDWriteFontFile> file;
        require_text(loader->CreateInMemoryFontFileReference(started.factory.Get(), bytes.data(),
                                                             static_cast<UINT32>(bytes.size()), nullptr, &file));
        require_text(builder->AddFontFile(file.Get()));
    }
    ComPtr<IDWriteFontSet> set;
    require_text(builder->CreateFontSet(&set));
    require_text(started.factory->CreateFontCollectionFromFontSet(set.Get(), &started.fonts));
    return started;
}

} // namespace

void require_text(HRESULT result) {
    if (FAILED(result)) {
        throw Error(
            fmt::format("text cannot be drawn: DirectWrite's error {:#x}. The program needs Windows 10 or later",
                        static_cast<unsigned long>(result)));
    }
}

const DirectWrite& direct_write() {
    static const DirectWrite started = start_direct_write();
    return started;
}

std::optional<FontFile> find_font(Weight weight) {
    ComPtr<IDWriteFontFamily1> family;
    require_text(direct_write().fonts->GetFontFamily(0, family.GetAddressOf()));
    ComPtr<IDWriteFont> font;
    require_text(family->GetFirstMatchingFont(direct_write_weight(weight), DWRITE_FONT_STRETCH_NORMAL,
                                              DWRITE_FONT_STYLE_NORMAL, &font));
    const auto has = [font](char32_t code) {
        BOOL found = FALSE;
        require_text(font->HasCharacter(code, &found));
        return found != FALSE;
    };
    return FontFile{std::string(built_in_font(weight)), has};
}

} // namespace hullscope
