#include "app/platform/windows/system.hpp"

namespace hullscope {

std::wstring widen(std::string_view utf8) {
    std::wstring utf16(utf8.size(), L'\0');
    utf16.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), utf16.data(),
                                     static_cast<int>(utf16.size())));
    return utf16;
}

} // namespace hullscope
