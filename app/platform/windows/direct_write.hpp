// DirectWrite, which is Windows's text engine, with the program's own Inter among its fonts.
#pragma once

#include "app/platform/platform.hpp"

#include <dwrite_3.h>
#include <wrl/client.h>

namespace hullscope {

using Microsoft::WRL::ComPtr;

/// Throws `Error` if a call to DirectWrite has failed.
void require_text(HRESULT result);

struct DirectWrite {
    static constexpr const wchar_t* family = L"Inter";

    ComPtr<IDWriteFactory5> factory;
    ComPtr<IDWriteFontCollection1> fonts;
};

const DirectWrite& direct_write();

constexpr DWRITE_FONT_WEIGHT direct_write_weight(Weight weight) {
    return weight == Weight::bold ? DWRITE_FONT_WEIGHT_SEMI_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
}

} // namespace hullscope
