#include "app/cli/hull_options.hpp"

#include "app/cli/debugging_options.hpp"
#include "app/cli/mesh_options.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"

#include <utility>

namespace hullscope {
namespace {

GameEngine parse_engine(const std::string& text) {
    std::string names;
    for (const EngineLimits& limits : engine_limits()) {
        if (lower_case(text) == limits.name) {
            return limits.engine;
        }
        names += (names.empty() ? "" : ", ") + std::string(limits.name);
    }
    throw UsageError("'" + text + "' is not one of " + names);
}

UpAxis parse_up(const std::string& text) {
    if (lower_case(text) != "y" && lower_case(text) != "z") {
        throw UsageError("'" + text + "' is not y or z");
    }
    return lower_case(text) == "y" ? UpAxis::y : UpAxis::z;
}

void choose_scope(HullRequest& request, HullScope scope) {
    if (request.scope != HullScope::whole && request.scope != scope) {
        throw UsageError("give --per-part or --decompose, not both; a decomposition starts from the parts");
    }
    request.scope = scope;
}

std::vector<Option> export_options(HullOptions& r) {
    return {
        {"--max-vertices", Arity::one, "N", "A coarse hull of at most N vertices, from 4",
         [&r](const std::string& text) {
             r.hulls.max_vertices = parse_whole_number(text, HullBudget::least, no_index);
         }},
        {"--enclose", Arity::flag, "", "Contain every input point, within the same budget",
         [&r](const std::string&) { r.hulls.fit = HullFit::enclosing; }},
        {"--per-part", Arity::flag, "", "One hull for each connected part of each object",
         [&r](const std::string&) { choose_scope(r.hulls, HullScope::per_part); }},
        {"--decompose", Arity::flag, "", "Several hulls that follow a concave mesh, within --tolerance (2%)",
         [&r](const std::string&) { choose_scope(r.hulls, HullScope::decomposed); }},
        {"--max-hulls", Arity::one, "N", "Decompose into at most N hulls",
         [&r](const std::string& text) { r.hulls.max_hulls = parse_whole_number(text, 1, no_index); }},
        {"--keep-foliage", Arity::flag, "", "Decompose cut-out foliage cards too",
         [&r](const std::string&) { r.hulls.foliage = FoliageCards::kept; }},
        {"--primitives", Arity::flag, "",
         "A box, sphere or capsule in place of a hull, where one fits within --tolerance",
         [&r](const std::string&) { r.hulls.primitives = Primitives::where_they_fit; }},
        {"--engine", Arity::one, "NAME", "Use the limits and node names of unreal, godot, unity, physx or jolt",
         [&r](const std::string& text) { r.hulls.engine = parse_engine(text); }},
        {"--up", Arity::one, "y|z", "The input's up axis, for .glb and .fbx (default: its format's)",
         [&r](const std::string& text) { r.up = parse_up(text); }},
        {"--shapes", Arity::flag, "", "Compare sphere, AABB, capsule, oriented box and hull by volume",
         [&r](const std::string&) { r.shapes = true; }},
    };
}

std::vector<Option> output_options(HullOptions& r) {
    std::vector<std::string> formats;
    std::ranges::transform(scene_extensions, std::back_inserter(formats),
                           [](const char* dotted) { return dotted + 1; });
    return {
        {"--json", Arity::flag, "", "Print JSON", [&r](const std::string&) { r.json = true; }},
        {"-o,--output", Arity::one, "FILE", "Write the hull as .obj, .stl, .glb or .fbx, or into a folder",
         [&r](const std::string& path) { r.output = path_from_utf8(path); }},
        choice_option("--format", formats, "Of the files written into a folder (the engine's, or the input's)",
                      [&r](std::size_t format) { r.folder_format = static_cast<SceneFormat>(format); }),
        {"--hulls-only", Arity::flag, "", "Leave out the render mesh that Unreal and Godot get",
         [&r](const std::string&) { r.content = FileContent::hulls_only; }},
        {"--separate", Arity::flag, "", "Write a file for each hull: NAME_hull_00.obj and so on",
         [&r](const std::string&) { r.files = HullFiles::one_a_hull; }},
        {"--trace", Arity::one, "FILE", "Write QuickHull's steps as JSON Lines",
         [&r](const std::string& path) { r.trace = path_from_utf8(path); }},
        {"--trace-points", Arity::flag, "", "Name the reassigned and discarded points in the trace",
         [&r](const std::string&) { r.traced_points = TracedPoints::named; }},
    };
}

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw UsageError(otherwise);
    }
}

} // namespace

std::vector<Option> hull_options(HullOptions& options) {
    std::vector<Option> all = input_options(options.input, Arity::one);
    append(all, output_options(options));
    append(all, {
                    {"--threads", Arity::one, "N", "Use at most N threads (all cores)",
                     [&options](const std::string& text) { options.threads = parse_whole_number(text, 1, 4096); }},
                    object_option(options.loading.object),
                    all_parts_option(options.loading.roles),
                    weld_option(options.loading.weld),
                    unit_option(options.settings),
                    force_unit_option(options.settings),
                });
    append(all, debugging_options(options.loading));
    append(all, export_options(options));
    return all;
}

void settle(HullOptions& options) {
    RunOptions& run = options.loading.run;
    HullRequest& hulls = options.hulls;
    if (hulls.scope == HullScope::decomposed || hulls.primitives == Primitives::where_they_fit) {
        hulls.tolerance = std::exchange(run.tolerance, std::nullopt);
    }
    check_debugging_options(options.loading);
    const bool judges = !run.exact() || run.checks();
    require(!judges || options.is_exact(), "--check, --replay and --float32 are about the exact hull, so they take no "
                                           "collision options, and -o writes only .obj");
    require(!run.tolerance || judges, "--tolerance needs --check, --replay, --float32, --decompose or --primitives");
    require(!hulls.tolerance || hulls.tolerance->kind != Tolerance::Kind::float32,
            "--tolerance auto is for checks; give collision a distance in metres, or a share such as 2%");
    require(!hulls.max_hulls || hulls.scope == HullScope::decomposed, "--max-hulls needs --decompose");
    require(hulls.foliage == FoliageCards::left_out || hulls.scope == HullScope::decomposed,
            "--keep-foliage needs --decompose");
    require(options.traced_points == TracedPoints::counted || !options.trace.empty(), "--trace-points needs --trace");
    require(!options.output.empty() || (options.files == HullFiles::one && options.content != FileContent::hulls_only),
            "--hulls-only and --separate say what is written, so they need -o");
}

} // namespace hullscope
