// `hullscope inspect` beside MeshLab, as whole processes.

#include "engine/core/paths.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/app/yard.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/cost.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

namespace hullscope::bench {
namespace {

using namespace testing;

Cost inspect(const std::filesystem::path& path) {
    return cost_of(hullscope_command({"inspect", to_utf8(path), "--json"}), 3);
}

void bench_against_meshlab(const TempFolder& folder) {
    const std::filesystem::path script = folder.write("measure.mlx", R"(<!DOCTYPE FilterScript><FilterScript>
        <filter name="Remove Duplicate Vertices"/><filter name="Compute Topological Measures"/></FilterScript>)");
    const Soup torus = bumpy_torus(2'000'000);
    fmt::print("\nInspection of a bumpy torus of 2M triangles.\n\n| Format | hullscope | MeshLab | Speed | Memory "
               "|\n|---|--:|--:|--:|--:|\n");
    for (const std::string format : {"stl", "ply", "obj"}) {
        const std::filesystem::path file = folder.path() / ("torus." + format);
        write_mesh(file, torus);
        const Cost ours = inspect(file);
        if (format == "obj") { // Debian's MeshLab fails an assertion on it
            fmt::print("| obj | {:.2f} s, {:.0f} MB | | | |\n", ours.seconds, ours.megabytes);
            continue;
        }
        const Cost peer = cost_of({"meshlabserver", "-i", to_utf8(file), "-s", to_utf8(script)}, 1, {"xvfb-run", "-a"});
        const nlohmann::json topology = nlohmann::json::parse(ours.output)["files"][0]["topology"];
        const std::string counts = fmt::format("V: {} E: {} F:{}", topology["vertices"].dump(),
                                               topology["edges"].dump(), topology["faces"].dump());
        require_agreement(peer.output.find(counts) != std::string::npos &&
                              peer.output.find("Genus is " + topology["genus"].dump()) != std::string::npos,
                          counts + " against\n" + peer.output);
        fmt::print("| {} | {:.2f} s, {:.0f} MB | {:.1f} s, {:.0f} MB | {:.1f}× | {:.0f}% |\n", format, ours.seconds,
                   ours.megabytes, peer.seconds, peer.megabytes, peer.seconds / ours.seconds,
                   100 * ours.megabytes / peer.megabytes);
    }
}

Soup many_boxes(std::size_t triangles) {
    Soup soup;
    for (const Vec3& corner : make_cloud({CloudShape::cube, triangles / 12})) {
        append(soup, make_box(corner, corner + 0.01));
    }
    return soup;
}

Soup cone(std::size_t triangles) {
    Soup soup{.positions = {{0, 1, 0}}};
    for (Index i = 0; i < triangles; ++i) {
        const double angle = 2 * std::numbers::pi * i / static_cast<double>(triangles);
        soup.positions.emplace_back(std::sin(angle), 0, std::cos(angle));
        soup.triangles.push_back({0, i + 1, static_cast<Index>((i + 1) % triangles + 1)});
    }
    return soup;
}

void bench_scaling(const TempFolder& folder) {
    struct Family {
        const char* name;
        Soup (*make)(std::size_t);
        std::size_t triangles;
    };
    fmt::print("\n| Ten times the triangles, as PLY | Small | Large | Time | Memory |\n|---|--:|--:|--:|--:|\n");
    for (const Family& family :
         {Family{"torus, to 2M", bumpy_torus, 2'000'000}, Family{"boxes, to 100,000 components", many_boxes, 1'200'000},
          Family{"cone, to a vertex of degree 1M", cone, 1'000'000}}) {
        const auto cost = [&](std::size_t triangles) {
            write_mesh(folder.path() / "mesh.ply", family.make(triangles));
            return inspect(folder.path() / "mesh.ply");
        };
        const Cost small = cost(family.triangles / 10);
        const Cost large = cost(family.triangles);
        fmt::print("| {} | {:.2f} s, {:.0f} MB | {:.2f} s, {:.0f} MB | {:.1f}× | {:.1f}× |\n", family.name,
                   small.seconds, small.megabytes, large.seconds, large.megabytes, large.seconds / small.seconds,
                   large.megabytes / small.megabytes);
    }
}

void bench_objects() {
    constexpr int count = 5000;
    const TempFolder files;
    const Soup ring = make_torus(1, 0.3, 12, 6);
    std::vector<std::pair<std::string, Soup>> rings;
    rings.reserve(count);
    for (const Vec3& place : make_cloud({CloudShape::cube, count})) {
        rings.emplace_back(fmt::format("ring{}", rings.size()), translated(ring, 100.0 * place));
        files.write(rings.back().first + ".obj", objects_obj({rings.back()}));
    }
    const TempFolder folder;
    const std::string scene = to_utf8(folder.write("rings.obj", objects_obj(rings)));
    const Cost objects = cost_of(hullscope_command({"inspect", scene, "--json", "--objects"}), 3);
    const Cost apart = inspect(files.path());
    fmt::print("\n{} rings as the objects of one file: {:.1f} s, {:.0f} MB. As files: {:.1f} s, {:.0f} MB.\n", count,
               objects.seconds, objects.megabytes, apart.seconds, apart.megabytes);
}

} // namespace

void bench_inspection(const Request& request) {
    const TempFolder folder;
    bench_against_meshlab(folder);
    bench_scaling(folder);
    bench_objects();
    fmt::print("\n");
    for (const std::filesystem::path& path : request.files) {
        if (is_directory(path)) {
            const std::size_t count = mesh_files_below(path).size();
            fmt::print("Audit of {} files: {:.0f} a second.\n", count,
                       static_cast<double>(count) / inspect(path).seconds);
        }
    }
}

} // namespace hullscope::bench
