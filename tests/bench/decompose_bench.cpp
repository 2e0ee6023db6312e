// `hullscope hull --decompose` beside CoACD, with as many hulls.

#include "engine/core/paths.hpp"
#include "engine/decompose/collision_fit.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/samples.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/cost.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace hullscope::bench {
namespace {

using namespace testing;
using nlohmann::json;
namespace fs = std::filesystem;

struct Outcome {
    double hulls = 0;
    double vertices = 0;
    double error = 0; ///< In the mesh's unit.
    double seconds = 0;
};

Outcome by_coacd(const char* python, const fs::path& file, const Mesh& mesh) {
    const json result = json::parse(cost_of({python, HULLSCOPE_COACD_SCRIPT, to_utf8(file)}, 1).output);
    std::vector<CoarseHull> hulls;
    Outcome outcome{.seconds = result["seconds"]};
    for (const json& corners : result["hulls"]) {
        CoarseHull& hull = hulls.emplace_back();
        for (const json& corner : corners) {
            hull.vertices.emplace_back(corner[0].get<double>(), corner[1].get<double>(), corner[2].get<double>());
        }
        hull.triangles = convex_hull(hull.vertices).triangles();
        outcome.hulls += 1;
        outcome.vertices += static_cast<double>(hull.vertices.size());
    }
    outcome.error = measure_fit(mesh, hulls).error();
    return outcome;
}

Outcome by_hullscope(const fs::path& file, double most_hulls) {
    const Words command =
        hullscope_command({"hull", to_utf8(file), "--decompose", "--max-hulls", fmt::format("{}", most_hulls),
                           "--max-vertices", "64", "--threads", "1", "--json"});
    const Cost cost = cost_of(command, 1);
    const json result = json::parse(cost.output);
    return {static_cast<double>(result["hulls"].size()), result["vertices"],
            std::max(result["excess"].get<double>(), result["miss"].get<double>()),
            std::max(cost.processor_seconds, 0.01)};
}

using Row = std::array<double, 10>;

void print_row(const std::string& name, const Row& row) {
    fmt::print("| {} | {:.0f} / {:.0f} | {:.0f} / {:.0f} | {:.2f} / {:.2f} | {:.2f} / {:.1f} | {:.0f}× | {:.1f} |\n",
               name, row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9]);
}

Row compare(const char* python, const fs::path& file, const Mesh& mesh) {
    write_mesh(file, {.positions = mesh.positions, .triangles = mesh.triangles});
    const Outcome peer = by_coacd(python, file, mesh);
    const Outcome ours = by_hullscope(file, peer.hulls);
    const auto percent = [size = length(bounding_box(mesh.positions).size())](const Outcome& outcome) {
        return 100 * std::max(outcome.error / size, fit_resolution);
    };
    return {ours.hulls,
            peer.hulls,
            ours.vertices,
            peer.vertices,
            percent(ours),
            percent(peer),
            ours.seconds,
            peer.seconds,
            peer.seconds / ours.seconds,
            percent(by_hullscope(file, 8))};
}

std::vector<std::pair<std::string, Mesh>> meshes_for(const Request& request) {
    std::vector<std::pair<std::string, Mesh>> meshes;
    for (const fs::path& given : request.files) {
        for (const fs::path& file : fs::is_directory(given) ? mesh_files_below(given) : std::vector{given}) {
            if (has_mesh_extension(file)) {
                meshes.emplace_back(to_utf8(file.stem()), weld(measured_parts(load_file(file))));
            }
        }
    }
    if (meshes.empty()) {
        meshes = {{"torus", weld(make_sample("torus"))}, {"village well", weld(make_sample("village-well"))}};
    }
    std::erase_if(meshes, [&](const auto& mesh) { return mesh.first.find(request.only) == std::string::npos; });
    return meshes;
}

void bench_against_coacd(const char* python, const Request& request, const TempFolder& folder) {
    fmt::print("\n| hullscope / CoACD | Hulls | Vertices | Error, % | Seconds | Speed | Error with 8 hulls, % |\n"
               "|---|--:|--:|--:|--:|--:|--:|\n");
    const auto meshes = meshes_for(request);
    Row means{};
    means.fill(1);
    for (const auto& [name, mesh] : meshes) {
        const Row row = compare(python, folder.path() / "mesh.obj", mesh);
        print_row(name, row);
        std::ranges::transform(means, row, means.begin(),
                               [power = 1 / static_cast<double>(meshes.size())](double mean, double value) {
                                   return mean * std::pow(value, power);
                               });
    }
    print_row("Geometric mean", means);
}

} // namespace

void bench_decomposition(const Request& request) {
    const TempFolder folder;
    if (const char* python = std::getenv("COACD_PYTHON")) { // NOLINT(concurrency-mt-unsafe): nothing sets it
        bench_against_coacd(python, request, folder);
    } else {
        fmt::print("\nCoACD is left out, since COACD_PYTHON does not name a Python that has it.\n");
    }
    const fs::path large = folder.path() / "torus.ply";
    write_mesh(large, bumpy_torus(1'000'000));
    const Cost cost =
        cost_of(hullscope_command({"hull", to_utf8(large), "--decompose", "--threads", "1", "--json"}), 1);
    fmt::print("\nA bumpy torus of 1M triangles, to 2% on one thread: {} hulls, {:.1f} s, {:.0f} MB.\n",
               json::parse(cost.output)["hulls"].size(), cost.processor_seconds, cost.megabytes);
}

} // namespace hullscope::bench
