#include "app/document/open_file.hpp"

#include "app/platform/platform.hpp"
#include "engine/core/paths.hpp"
#include "engine/io/import.hpp"

namespace hullscope {
namespace {

std::string import_in_child(const std::filesystem::path& path, ReadAppearance appearance, Progress* progress) {
    using End = ChildResult::End;
    std::vector<std::string> arguments{import_command_name, "--", to_utf8(path)};
    if (appearance == ReadAppearance::yes) {
        arguments.insert(arguments.begin() + 1, import_appearance_flag);
    }
    std::optional<ChildResult> child = run_self(arguments, progress);
    if (!child) {
        return importer_for(appearance)(path);
    }
    if (child->end == End::succeeded) {
        return std::move(child->output);
    }
    if (child->end == End::failed && child->output.starts_with(to_utf8(path))) {
        throw Error(child->output);
    }
    const char* what = child->end == End::ran_too_long ? "did not finish" : "crashed";
    throw Error(to_utf8(path) + ": the importer (Assimp) " + what +
                ", so the file is probably damaged; export it again");
}

} // namespace

Soup open_file(const std::filesystem::path& path, ReadAppearance appearance, Progress* progress) {
    return load_file(
        path, appearance,
        [&](const std::filesystem::path& file) { return import_in_child(file, appearance, progress); }, progress);
}

} // namespace hullscope
