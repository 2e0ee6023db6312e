#include "app/cli/import.hpp"

#include "app/document/open_file.hpp"
#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/import.hpp"

#include <memory>

namespace hullscope {
namespace {

ExitStatus import_file(const std::filesystem::path& path, ReadAppearance appearance) {
    // Several times what a sound file of that size needs.
    std::error_code unreadable;
    const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
    const std::uint64_t bytes = unreadable ? 0 : size;
    limit_this_process(2 + (bytes >> 19), (1 << 30) + 200 * bytes);
    try {
        print_result(importer_for(appearance)(path));
        return ExitStatus::done;
    } catch (const Error& error) {
        print_result(error.what());
        return ExitStatus::failed;
    }
}

} // namespace

CliCommand import_command() {
    const auto path = std::make_shared<std::filesystem::path>();
    const auto appearance = std::make_shared<ReadAppearance>(ReadAppearance::no);
    return {.name = import_command_name,
            .options = {{.names = "file", .take = [path](const std::string& value) { *path = path_from_utf8(value); }},
                        {.names = import_appearance_flag,
                         .arity = Arity::flag,
                         .take = [appearance](const std::string&) { *appearance = ReadAppearance::yes; }}},
            .run = [path, appearance] { return import_file(*path, *appearance); }};
}

} // namespace hullscope
