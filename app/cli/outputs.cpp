#include "app/cli/outputs.hpp"

#include "app/cli/command_line.hpp"
#include "app/document/save_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/export/write_file.hpp"
#include "engine/io/file_kind.hpp"

#include <fmt/core.h>

#include <set>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

bool may_replace(OutputKind output, FileKind earlier) {
    using enum FileKind;
    if (output == OutputKind::hull) {
        return earlier == scrap || earlier == report || earlier == mesh;
    }
    return earlier == scrap || earlier == (output == OutputKind::report ? report : picture);
}

/// The usual cause is a forgotten name, as in `--csv *.obj`.
[[noreturn]] void refuse(const OutputFile& output, std::string_view loss, std::string_view other_remedy = {}) {
    throw Error(
        fmt::format("{0}: {1} would replace {2}. The name after {1} is the file to write, so you probably meant "
                    "`{1} {3}`{4}",
                    to_utf8(output.path), output.option, loss, output.example, other_remedy));
}

void check_nothing_is_lost(const OutputFile& output, std::span<const fs::path> inputs) {
    std::error_code missing;
    for (const fs::path& input : inputs) {
        if (fs::equivalent(output.path, input, missing) && !fs::is_directory(input, missing)) {
            refuse(output, "the input " + to_utf8(input));
        }
    }
    if (const std::optional<fs::path> file = file_behind(output.path); file && fs::is_regular_file(*file, missing)) {
        if (const FileKind earlier = kind_of_file(*file); !may_replace(output.kind, earlier)) {
            refuse(output, describe(earlier), "; if not, delete the file first");
        }
    }
}

} // namespace

void check_outputs(std::span<const OutputFile> outputs, std::span<const fs::path> inputs) {
    std::set<fs::path> taken;
    for (const OutputFile& output : outputs) {
        if (output.path.empty()) {
            continue;
        }
        check_nothing_is_lost(output, inputs);
        check_can_save(output.path);
        const fs::path place = real_path(file_behind(output.path).value_or(output.path));
        if (!place.empty() && !taken.insert(place).second) {
            throw UsageError(to_utf8(output.path) + " is named for two outputs");
        }
    }
}

} // namespace hullscope
