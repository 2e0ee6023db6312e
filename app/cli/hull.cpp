#include "app/cli/hull.hpp"

#include "app/cli/debugging_options.hpp"
#include "app/cli/hull_verdicts.hpp"
#include "app/cli/input_options.hpp"
#include "app/cli/mesh_options.hpp"
#include "app/cli/outputs.hpp"
#include "app/document/save_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/export/collision_file.hpp"
#include "engine/export/write_file.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/member_names.hpp"
#include "engine/report/hull_report.hpp"
#include "engine/report/object_report.hpp"
#include "engine/report/trace.hpp"
#include "engine/report/unit_choice.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

namespace hullscope {
namespace {

struct Request {
    InputChoice input;
    LoadOptions loading;
    ReportSettings settings;
    HullRequest hulls;
    std::optional<UpAxis> up;
    bool json = false;
    bool shapes = false;
    std::filesystem::path output;
    std::filesystem::path trace;
    TracedPoints traced_points = TracedPoints::counted;
    std::optional<std::size_t> threads;
};

/// In `hull -o a.obj` the name was probably meant as the input.
void check_input_is_chosen(const Request& request) {
    const InputChoice& input = request.input;
    if (!input.paths.empty() || input.cloud || input.sample || request.output.empty()) {
        return;
    }
    std::error_code missing;
    if (const auto file = file_behind(request.output); file && std::filesystem::is_regular_file(*file, missing)) {
        throw Error(fmt::format("{0}: no input is named, so -o would replace this file with the hull of random points. "
                                "You probably meant `hull {0} -o hull.obj`; if not, add --points 100",
                                to_utf8(request.output)));
    }
}

struct Input {
    Outline outline;
    std::vector<Index> members; ///< Those that the mesh is made of.
    Mesh mesh;
    Soup soup; ///< Only its up axis, unless its objects are needed.
};

Input read_input(const Request& request, const Source& source) {
    const std::array outputs{OutputFile{request.output, OutputKind::hull, "-o", "hull.obj"},
                             OutputFile{request.trace, OutputKind::report, "--trace", "steps.jsonl"}};
    check_outputs(outputs, with_debugged_files(request.input.paths, request.loading));
    check_input_is_chosen(request);
    Soup soup = rounded_to(request.loading.precision, read_source(source, ReadAppearance::no), source_label(source));
    check_outputs(outputs, soup.side_files); // one of them may be named as a mesh is
    Input input{find_outline(soup, request.loading.roles)};
    const Outline& outline = input.outline;
    const bool needs_objects =
        keeps_objects(request.hulls) || (request.hulls.scope == HullScope::per_part && outline.members.size() > 1);
    input.soup = needs_objects ? soup : Soup{.up = soup.up};
    if (request.loading.object) {
        input.members = {member_named(outline, *request.loading.object, source_label(source))};
        input.mesh = weld(extract(soup, outline, input.members), request.loading.weld);
        input.mesh.warnings.insert(input.mesh.warnings.begin(), soup.warnings.begin(), soup.warnings.end());
        return input;
    }
    input.members = outline.members_with(PartRole::measured);
    if (const std::string left_out = left_out_text(left_out_of(outline)); !left_out.empty()) {
        print_message(fmt::format("{}: left out {}; --all-parts takes everything", source_label(source), left_out));
    }
    input.mesh = weld(measured_parts(std::move(soup), outline), request.loading.weld);
    return input;
}

/// Returns the metres in the input's unit.
double choose_unit_and_warn(const Request& request, const Source& source, const Mesh& mesh) {
    const UnitChoice unit = choose_unit(mesh.metres_per_unit,
                                        mesh.is_point_cloud() || request.loading.object
                                            ? std::nullopt
                                            : std::optional(smallest_enclosing_sphere(mesh.positions).radius),
                                        request.settings);
    for (const std::vector<std::string>& warnings : {mesh.warnings, unit.warnings}) {
        for (const std::string& warning : warnings) {
            print_warning(source_label(source), warning);
        }
    }
    return unit.metres_per_unit;
}

CollisionHulls hulls_for_output(const Request& request, const Input& input, double metres_per_unit) {
    try {
        const Bodies bodies(input.mesh, {input.soup, input.outline, input.members}, request.hulls);
        return collision_hulls(bodies, request.hulls, metres_per_unit);
    } catch (const Error& error) {
        throw request.output.empty() ? error : Error(to_utf8(request.output) + ": " + error.what());
    }
}

void write_hulls(const Request& request, const Source& source, const Input& input, const HullReport& report) {
    const auto* path = std::get_if<std::filesystem::path>(&source);
    const Original original{{input.soup, input.outline, input.members},
                            path != nullptr ? *path : "",
                            source_name(source),
                            report.metres_per_unit,
                            request.up};
    save_file(request.output, collision_file(original, request.hulls, *report.coarse).bytes);
}

void check_usage(const Request& request) {
    const LoadOptions& loading = request.loading;
    check_debugging_options(loading);
    const bool judges = !loading.run.exact() || loading.run.checks();
    if (judges && request.hulls != HullRequest{}) {
        throw UsageError(
            "--check, --replay and --float32 are about the exact hull, so they take no collision options, and "
            "-o writes only .obj");
    }
    if (loading.run.tolerance && !judges) {
        throw UsageError("--tolerance needs --check, --replay, --float32, --decompose or --primitives");
    }
    if (request.hulls.tolerance && request.hulls.tolerance->kind == Tolerance::Kind::float32) {
        throw UsageError("--tolerance auto is for checks; give collision a distance in metres, or a share such as 2%");
    }
    if (request.hulls.max_hulls && request.hulls.scope != HullScope::decomposed) {
        throw UsageError("--max-hulls needs --decompose");
    }
    if (request.traced_points == TracedPoints::named && request.trace.empty()) {
        throw UsageError("--trace-points needs --trace");
    }
}

ExitStatus run_hull(Request request) {
    const std::optional<SceneFormat> format =
        request.output.empty() ? SceneFormat::obj : scene_format_of(request.output);
    if (!format) {
        throw UsageError("-o: the hull is written as .obj, .stl, .glb or .fbx");
    }
    request.hulls.format = *format;
    if (request.hulls.scope == HullScope::decomposed || request.hulls.primitives == Primitives::where_they_fit) {
        request.hulls.tolerance = std::exchange(request.loading.run.tolerance, std::nullopt);
    }
    check_usage(request);
    std::optional<ThreadLimit> limit;
    if (request.threads) {
        limit.emplace(*request.threads);
    }
    const Source source = request.input.source();
    const Input input = read_input(request, source);
    const Mesh& mesh = input.mesh;
    const double metres = choose_unit_and_warn(request, source, mesh);
    HullReport report{.name = source_name(source), .points = mesh.positions.size(), .metres_per_unit = metres};
    if (request.loading.object) {
        report.name += ": " + display_name(input.outline, input.members.front());
    }
    const LoadOptions& loading = request.loading;
    if (const std::string doubt = numbering_doubt(mesh); loading.run.replays() && !doubt.empty()) {
        print_warning(source_label(source), doubt); // first, since it may explain an error in the log
    }
    std::optional<JudgedRun> run;
    if (!loading.run.exact() || !request.trace.empty()) {
        run = make_run(mesh.positions, loading.run, metres);
    }
    report.appendices = judge_hulls(source, mesh, run, loading, metres);

    const auto start = std::chrono::steady_clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    if (request.hulls == HullRequest{}) {
        const ConvexHull hull = convex_hull(mesh.positions);
        report.seconds = seconds();
        report.hull = hull_figures(hull, metres);
        if (!request.output.empty()) {
            save_file(request.output,
                      hull_obj(mesh.positions, loading.run.exact() ? hull : last_hull_of(run.value().history)));
        }
    } else {
        report.coarse = hulls_for_output(request, input, metres);
        report.seconds = seconds();
        report.hull = hull_figures(*report.coarse, metres);
        if (!request.output.empty()) {
            write_hulls(request, source, input, report);
        }
    }
    if (const std::string caveat = format_caveat(mesh, request.hulls, metres);
        !caveat.empty() && !request.output.empty()) {
        print_message(to_utf8(request.output) + ": " + caveat);
    }
    if (run && !request.trace.empty()) {
        save_file(request.trace, hull_trace(run->history, request.traced_points));
    }
    if (request.shapes) {
        report.shapes = fit_shapes(mesh.positions);
    }
    print_result(request.json ? hull_json(report) : hull_text(report));
    return std::ranges::any_of(report.appendices, &HullAppendix::failed) ? ExitStatus::failed_check : ExitStatus::done;
}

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

std::vector<Option> export_options(Request& r) {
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

} // namespace

CliCommand hull_command() {
    const auto request = std::make_shared<Request>();
    Request& r = *request;
    std::vector<Option> options = input_options(r.input, Arity::one);
    append(options, {
                        {"--json", Arity::flag, "", "Print JSON", [&r](const std::string&) { r.json = true; }},
                        {"-o,--output", Arity::one, "FILE", "Write the hull as .obj, .stl, .glb or .fbx",
                         [&r](const std::string& path) { r.output = path_from_utf8(path); }},
                        {"--trace", Arity::one, "FILE", "Write QuickHull's steps as JSON Lines",
                         [&r](const std::string& path) { r.trace = path_from_utf8(path); }},
                        {"--trace-points", Arity::flag, "", "Name the reassigned and discarded points in the trace",
                         [&r](const std::string&) { r.traced_points = TracedPoints::named; }},
                        {"--threads", Arity::one, "N", "Use at most N threads (all cores)",
                         [&r](const std::string& text) { r.threads = parse_whole_number(text, 1, 4096); }},
                        object_option(r.loading.object),
                        all_parts_option(r.loading.roles),
                        weld_option(r.loading.weld),
                        unit_option(r.settings),
                        force_unit_option(r.settings),
                    });
    append(options, debugging_options(r.loading));
    append(options, export_options(r));
    return {"hull", "Compute the exact hull or collision hulls, or check another program's", options,
            [request] { return run_hull(*request); }};
}

} // namespace hullscope
