#include "app/cli/hull_folder.hpp"

#include "app/cli/hull_job.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/write_file.hpp"
#include "engine/io/mesh_files.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace hullscope {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// After any links, whether or not it exists.
fs::path place_of(const fs::path& path) {
    const fs::path place = real_path(file_behind(path).value_or(path));
    return place.has_filename() ? place : place.parent_path();
}

bool is_below(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::optional<SceneFormat> own_format(const fs::path& input) {
    return lower_case(to_utf8(input.extension())) == ".gltf" ? SceneFormat::glb : scene_format_of(input);
}

void check_usage(const HullOptions& options) {
    const RunOptions& run = options.loading.run;
    if (options.loading.object || !options.trace.empty() || !run.exact() || run.checks()) {
        throw UsageError("--object, --trace, --check, --replay and --float32 are for one file, not a folder");
    }
    std::error_code missing;
    if (!is_directory(options.output, missing) &&
        (exists(options.output, missing) || scene_format_of(options.output))) {
        throw UsageError("-o: a folder's hulls go into another folder, and --format chooses their format");
    }
    if (place_of(options.output) == place_of(options.input.paths.front())) {
        throw UsageError("-o: name another folder than the input, so that no mesh is replaced");
    }
}

/// Without the results of an earlier run into a subfolder.
std::vector<fs::path> find_inputs(const fs::path& folder, const fs::path& output) {
    FoundFiles found = find_meshes({&folder, 1});
    if (const fs::path results = place_of(output); is_below(results, place_of(folder))) {
        std::erase_if(found.files, [&](const fs::path& file) { return is_below(place_of(file), results); });
    }
    for (const auto& [extension, count] : found.unread) {
        print_message(fmt::format("{}: passed over {} in a format that is not read, {}", to_utf8(folder),
                                  counted(count, "file"), extension));
    }
    if (found.files.empty()) {
        throw Error(to_utf8(folder) + ": no file below this folder has the extension of a mesh");
    }
    return found.files;
}

/// Where several would share a name, the one that keeps its format keeps it, and "rock.obj" becomes "rock_obj.fbx".
std::vector<fs::path> name_outputs(const HullOptions& options, std::span<const fs::path> inputs) {
    const auto named = [&](const fs::path& input, const std::string& tail) {
        fs::path path = options.output / input.lexically_relative(options.input.paths.front()).replace_extension();
        return path += tail + scene_extensions.at(static_cast<std::size_t>(format_in_folder(options, input)));
    };
    const auto key = [](const fs::path& path) { return lower_case(to_utf8(path)); };
    std::map<std::string, std::size_t> claims;
    for (const fs::path& input : inputs) {
        ++claims[key(named(input, ""))];
    }
    std::set<std::string> taken;
    std::vector<fs::path> outputs;
    for (const fs::path& input : inputs) {
        fs::path path = named(input, "");
        const bool has_right = claims[key(path)] == 1 || own_format(input) == format_in_folder(options, input);
        if (!has_right || taken.contains(key(path))) {
            std::string tail = portable_name(key(input.extension()));
            std::ranges::replace(tail, '.', '_');
            path = named(input, tail);
            for (int number = 2; claims.contains(key(path)) || taken.contains(key(path)); ++number) {
                path = named(input, fmt::format("{}_{}", tail, number));
            }
        }
        taken.insert(key(path));
        outputs.push_back(std::move(path));
    }
    return outputs;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    if (create_directories(folder, error); error) {
        throw Error(fmt::format("{}: cannot make the folder: {}", to_utf8(folder), error.message()));
    }
}

std::string summary(const fs::path& input, const HullJobResult& result) {
    const std::optional<CollisionHulls>& collision = result.report.coarse;
    std::string text =
        fmt::format("{} → {}{}: {}, {}", printable(to_utf8(input)), printable(to_utf8(result.written.front())),
                    result.written.size() > 1 ? " and " + counted(result.written.size() - 1, "more", "more") : "",
                    counted(collision ? collision->hulls.size() : 1, "hull"),
                    counted(result.report.hull.vertices, "vertex", "vertices"));
    if (const std::optional<CollisionFit>& fit = result.report.fit()) {
        const double metres = result.report.metres_per_unit;
        text += fmt::format(", excess {} m, miss {} m", format_number(fit->excess.distance * metres),
                            format_number(fit->miss.distance * metres));
    }
    text += "\n";
    for (std::size_t note = 0; collision && note < collision->notes.size(); ++note) {
        text += "  " + collision->notes[note] + "\n";
    }
    return text;
}

/// Returns its entry in the JSON.
Json convert(HullOptions options, const fs::path& input, const fs::path& output, const OutputGuard& guard) {
    options.input.paths = {input};
    options.output = output;
    options.hulls.format = format_in_folder(options, input);
    Json entry{{"path", to_utf8(input)}};
    std::optional<HullJobResult> result;
    try {
        make_folder(output.parent_path());
        result = run_hull_job(options, guard);
    } catch (const Error& error) {
        print_message(error.what());
        entry["error"] = error.what();
        return entry;
    }
    for (const fs::path& file : result->written) {
        entry["written"].push_back(to_utf8(file));
    }
    if (options.json) {
        entry["hull"] = Json::parse(hull_json(result->report), nullptr, false);
    } else {
        print_result(summary(input, *result));
    }
    return entry;
}

} // namespace

SceneFormat format_in_folder(const HullOptions& options, const fs::path& input) {
    if (options.folder_format) {
        return *options.folder_format;
    }
    if (keeps_objects(options.hulls)) {
        return options.hulls.engine == GameEngine::unreal ? SceneFormat::fbx : SceneFormat::glb;
    }
    return options.files == HullFiles::one ? own_format(input).value_or(SceneFormat::obj) : SceneFormat::obj;
}

ExitStatus convert_folder(const HullOptions& options) {
    check_usage(options);
    const std::vector<fs::path> inputs = find_inputs(options.input.paths.front(), options.output);
    const std::vector<fs::path> outputs = name_outputs(options, inputs);
    make_folder(options.output);
    std::set<fs::path> places;
    std::ranges::transform(inputs, std::inserter(places, places.end()), place_of);
    const OutputGuard guard = [&](const fs::path& output) {
        if (places.contains(place_of(output))) {
            throw Error(to_utf8(output) + ": this is one of the inputs, so it is not replaced; name another folder");
        }
    };
    Json files = Json::array();
    std::size_t failed = 0;
    for (std::size_t file = 0; file < inputs.size(); ++file) {
        files.push_back(convert(options, inputs[file], outputs[file], guard));
        failed += files.back().contains("error") ? 1 : 0;
    }
    if (options.json) {
        print_result(Json{{"format", 1}, {"files", files}}.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
    }
    if (failed > 0) {
        print_message(fmt::format("{} of {} failed", failed, counted(inputs.size(), "file")));
    }
    return failed > 0 ? ExitStatus::failed : ExitStatus::done;
}

} // namespace hullscope
