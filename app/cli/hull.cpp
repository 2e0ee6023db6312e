#include "app/cli/hull.hpp"

#include "app/cli/input_options.hpp"
#include "app/cli/mesh_options.hpp"
#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/io/write_file.hpp"
#include "engine/report/hull_report.hpp"

#include <tbb/global_control.h>

#include <chrono>

namespace hullscope {
namespace {

struct Request {
    InputChoice input;
    Weld weld;
    ReportSettings settings;
    bool json = false;
    std::filesystem::path output;
    std::filesystem::path trace;
    std::optional<std::size_t> threads;
};

Mesh read_input(const Request& request, const Source& source) {
    Soup soup = read_source(source);
    std::vector<std::filesystem::path> inputs = soup.side_files;
    inputs.insert(inputs.end(), request.input.paths.begin(), request.input.paths.end());
    for (const std::filesystem::path& output : {request.output, request.trace}) {
        if (!output.empty()) {
            refuse_to_overwrite(output, inputs);
        }
    }
    Mesh mesh = weld(std::move(soup), request.weld);
    for (const std::string& warning : mesh.warnings) {
        print_message(warning);
    }
    return mesh;
}

ExitStatus run_hull(const Request& request) {
    if (!request.output.empty() && lower_case(to_utf8(request.output.extension())) != ".obj") {
        throw UsageError("-o: the hull is written as .obj");
    }
    std::optional<tbb::global_control> limit;
    if (request.threads) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, *request.threads);
    }
    const Source source = request.input.source();
    const Mesh mesh = read_input(request, source);

    const auto start = std::chrono::steady_clock::now();
    const ConvexHull hull = convex_hull(mesh.positions);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

    if (!request.output.empty()) {
        write_file(request.output, hull_obj(mesh.positions, hull));
    }
    if (!request.trace.empty()) {
        write_file(request.trace, hull_trace(HullHistory(mesh.positions, Arithmetic::exact)));
    }
    const double metres = mesh.metres_per_unit.value_or(metres_in(request.settings.assumed_unit.value_or(Unit::m)));
    const HullReport report{source_name(source), mesh.positions.size(), hull_figures(hull, metres), taken.count()};
    print_result(request.json ? hull_json(report) : hull_text(report));
    return ExitStatus::done;
}

} // namespace

CliCommand hull_command() {
    const auto request = std::make_shared<Request>();
    Request& r = *request;
    std::vector<Option> options = input_options(r.input, Arity::one);
    append(options, {
                        {"--json", Arity::flag, "", "Print JSON", [&r](const std::string&) { r.json = true; }},
                        {"-o,--output", Arity::one, "FILE", "Write the hull as .obj",
                         [&r](const std::string& path) { r.output = path_from_utf8(path); }},
                        {"--trace", Arity::one, "FILE", "Write QuickHull's steps as JSON Lines",
                         [&r](const std::string& path) { r.trace = path_from_utf8(path); }},
                        {"--threads", Arity::one, "N", "Use at most N threads (all cores)",
                         [&r](const std::string& text) { r.threads = parse_whole_number(text, 1, 4096); }},
                        weld_option(r.weld),
                        unit_option(r.settings),
                    });
    return {"hull", "Compute the exact convex hull of a mesh or a cloud", options,
            [request] { return run_hull(*request); }};
}

} // namespace hullscope
