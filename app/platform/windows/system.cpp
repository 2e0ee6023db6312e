#include "app/platform/windows/system.hpp"

namespace hullscope {

std::wstring widen(std::string_view utf8) {
    const int size = static_cast<int>(utf8.size());
    std::wstring utf16(utf8.size(), L'\0');
    utf16.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, utf16.data(), size));
    return utf16;
}

std::string narrow(std::wstring_view utf16) {
    const int size = static_cast<int>(utf16.size());
    std::string utf8(3 * utf16.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, utf8.data(), 3 * size, nullptr, nullptr));
    return utf8;
}

} // namespace hullscope
