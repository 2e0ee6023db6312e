#include "app/cli/import.hpp"

#include "app/document/open_file.hpp"
#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/import.hpp"

#include <memory>

namespace hullscope {
namespace {

ExitStatus import_file(const std::filesystem::path& path) {
    // Several times what a sound file of that size needs.
    std::error_code unreadable;
    const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
    const std::uint64_t bytes = unreadable ? 0 : size;
    limit_this_process(2 + (bytes >> 19), (1 << 30) + 200 * bytes);
    try {
        print_result(import_scene(path));
        return ExitStatus::done;
    } catch (const Error& error) {
        print_result(error.what());
        return ExitStatus::failed;
    }
}

} // namespace

CliCommand import_command() {
    const auto path = std::make_shared<std::filesystem::path>();
    return {.name = import_command_name,
            .options = {{.names = "file", .take = [path](const std::string& value) { *path = path_from_utf8(value); }}},
            .run = [path] { return import_file(*path); }};
}

} // namespace hullscope
