#include "app/cli/hull.hpp"

#include "app/cli/hull_folder.hpp"
#include "app/cli/hull_job.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/paths.hpp"

namespace hullscope {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code missing;
    return is_directory(path, missing);
}

/// For one input. In a folder, the file is named after it.
void choose_output(HullOptions& options) {
    const bool is_file_name = scene_format_of(options.output).has_value();
    if (!is_file_name && !options.output.empty() && (is_folder(options.output) || !options.output.has_filename())) {
        const Source source = options.input.source();
        const auto* path = std::get_if<fs::path>(&source);
        const SceneFormat format = format_in_folder(options, path != nullptr ? *path : "");
        options.output /= path != nullptr ? path->stem() : path_from_utf8(portable_name(source_name(source)));
        options.output += scene_extensions.at(static_cast<std::size_t>(format));
    } else if (options.folder_format) {
        throw UsageError("--format needs -o FOLDER; a file's format goes by its extension");
    }
    const std::optional<SceneFormat> format =
        options.output.empty() ? SceneFormat::obj : scene_format_of(options.output);
    if (!format) {
        throw UsageError("-o: the hull is written as .obj, .stl, .glb or .fbx");
    }
    options.hulls.format = *format;
}

ExitStatus run_hull(HullOptions options) {
    const Source source = options.input.source();
    const auto* path = std::get_if<fs::path>(&source);
    const bool converts_folder = path != nullptr && is_folder(*path);
    if (converts_folder && options.output.empty()) {
        throw Error(to_utf8(*path) + ": this is a folder, so name another for its hulls with -o FOLDER");
    }
    if (!converts_folder) {
        choose_output(options);
    }
    settle(options);
    std::optional<ThreadLimit> limit;
    if (options.threads) {
        limit.emplace(*options.threads);
    }
    if (converts_folder) {
        return convert_folder(options);
    }
    const HullReport report = run_hull_job(options).report;
    print_result(options.json ? hull_json(report) : hull_text(report));
    return std::ranges::any_of(report.appendices, &HullAppendix::failed) ? ExitStatus::failed_check : ExitStatus::done;
}

} // namespace

CliCommand hull_command() {
    const auto options = std::make_shared<HullOptions>();
    return {"hull", "Compute the exact hull or collision hulls, or check another program's", hull_options(*options),
            [options] { return run_hull(*options); }};
}

} // namespace hullscope
