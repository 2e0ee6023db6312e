#include "engine/core/paths.hpp"

#ifdef _WIN32
#include <utf8.h>
#include <windows.h>
#endif

namespace hullscope {

namespace fs = std::filesystem;

#ifdef _WIN32

// MinGW's std::filesystem throws for text that is not Unicode, takes \\server\share for a folder of the current drive,
// and knows nothing of links, junctions, short names or case.
namespace {

bool is_on_a_server(const fs::path& path) {
    return path.native().find_first_not_of(L"/\\") == 2;
}

/// Empty unless it exists.
fs::path final_name(const fs::path& path) {
    HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return {};
    }
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), UNICODE_STRING_MAX_CHARS, 0));
    CloseHandle(file);
    return name.starts_with(LR"(\\?\UNC\)") ? name.replace(0, 7, L"\\") : name.erase(0, 4);
}

} // namespace

fs::path path_from_utf8(std::string_view text) {
    const UINT code_page = utf8::is_valid(text.begin(), text.end()) ? CP_UTF8 : CP_ACP;
    std::wstring name(text.size(), L'\0');
    name.resize(MultiByteToWideChar(code_page, 0, text.data(), static_cast<int>(text.size()), name.data(),
                                    static_cast<int>(name.size())));
    return name;
}

std::string to_utf8(const fs::path& path) {
    const int size = static_cast<int>(path.native().size());
    std::string text(3 * path.native().size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, path.c_str(), size, text.data(), 3 * size, nullptr, nullptr));
    return text;
}

fs::path absolute_path(const fs::path& path, const fs::path& base) {
    const fs::path joined = is_on_a_server(path) ? path : base / path;
    std::wstring name(GetFullPathNameW(joined.c_str(), 0, nullptr, nullptr), L'\0');
    name.resize(GetFullPathNameW(joined.c_str(), static_cast<DWORD>(name.size()), name.data(), nullptr));
    return name;
}

fs::path normal_path(const fs::path& path) {
    return (is_on_a_server(path) ? L"\\" : L"") + path.lexically_normal().native();
}

fs::path real_path(const fs::path& path) {
    fs::path whole = normal_path(absolute_path(path));
    fs::path missing;
    for (fs::path head = whole; head.has_relative_path(); head = head.parent_path()) {
        if (const fs::path name = final_name(head); !name.empty()) {
            return missing.empty() ? name : name / missing;
        }
        missing = missing.empty() ? head.filename() : head.filename() / missing;
    }
    return whole;
}

#else

fs::path path_from_utf8(std::string_view text) {
    return text;
}

std::string to_utf8(const fs::path& path) {
    return path.native();
}

fs::path absolute_path(const fs::path& path, const fs::path& base) {
    std::error_code ignored;
    return fs::absolute(base / path, ignored);
}

fs::path normal_path(const fs::path& path) {
    return path.lexically_normal();
}

fs::path real_path(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(absolute_path(path), ignored);
}

#endif

bool names_windows_device(const fs::path& path) {
    return to_utf8(absolute_path(path)).starts_with(R"(\\.\)");
}

} // namespace hullscope
