#include "app/platform/platform.hpp"
#include "app/platform/windows/system.hpp"

#include <cstdlib>

namespace hullscope {

std::filesystem::path path_in_environment(const char* variable) {
    const wchar_t* value = _wgetenv(widen(variable).c_str());
    return value != nullptr ? value : std::filesystem::path();
}

std::optional<std::filesystem::path> configuration_folder() {
    const std::filesystem::path folder = path_in_environment("APPDATA");
    return folder.empty() ? std::nullopt : std::optional(folder);
}

} // namespace hullscope
