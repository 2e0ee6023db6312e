#include "app/platform/platform.hpp"

#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hullscope {
namespace {

/// The folder that an environment variable names, if that is an absolute path.
std::optional<std::filesystem::path> folder_in(const char* variable) {
    const std::filesystem::path folder = path_in_environment(variable);
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

} // namespace

std::filesystem::path path_in_environment(const char* variable) {
#ifdef _WIN32
    const wchar_t* value = _wgetenv(std::filesystem::path(variable).c_str()); // getenv would lose letters
#else
    const char* value = std::getenv(variable);
#endif
    return value != nullptr ? value : std::filesystem::path();
}

std::optional<std::filesystem::path> configuration_folder() {
#if defined(_WIN32)
    return folder_in("APPDATA");
#elif defined(__APPLE__)
    const auto home = folder_in("HOME");
    return home ? *home / "Library/Application Support" : home;
#else
    if (auto chosen = folder_in("XDG_CONFIG_HOME")) {
        return chosen;
    }
    const auto home = folder_in("HOME");
    return home ? *home / ".config" : home;
#endif
}

bool messages_go_to_a_terminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace hullscope
