#include "app/platform/platform.hpp"

#include <unistd.h>

#include <cstdlib>

namespace hullscope {
namespace {

/// The folder that an environment variable names, if that is an absolute path.
std::optional<std::filesystem::path> folder_in(const char* variable) {
    const std::filesystem::path folder = path_in_environment(variable);
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

} // namespace

std::vector<std::string> start_program(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

std::string shell_command(std::span<const std::string> words) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./+,";
    std::string command;
    for (const std::string& word : words) {
        const char* quote = !word.empty() && word.find_first_not_of(plain) == std::string::npos ? "" : "'";
        command += (command.empty() ? "" : " ") + std::string(quote);
        for (const char letter : word) {
            command += letter == '\'' ? "'\\''" : std::string(1, letter);
        }
        command += quote;
    }
    return command;
}

std::filesystem::path path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : std::filesystem::path();
}

std::optional<std::filesystem::path> configuration_folder() {
    if (auto chosen = folder_in("XDG_CONFIG_HOME")) {
        return chosen;
    }
    const auto home = folder_in("HOME");
    return home ? *home / ".config" : home;
}

bool messages_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void close_own_console() {}

void show_if_unread(const std::string& /*failure*/) {}

} // namespace hullscope
