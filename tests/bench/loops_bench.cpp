// `hullscope inspect --loops` as a whole process, on shapes that double in size.

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"
#include "engine/topology/topology.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/cost.hpp"
#include "tests/engine/topology/lattices.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace hullscope::bench {
namespace {

using namespace testing;

enum class Sides { two, none };

struct Shape {
    std::string_view name;
    Sides sides; ///< Inside and outside.

    /// Scales of 1, 2, 4 and 8 give triangles in about that proportion.
    Soup (*make)(int scale);
};

Soup askew(const Soup& soup) {
    return shuffled(rotated(soup, {1, 2, 3}, 0.7), 1);
}

/// Doubles one side after another.
glm::ivec3 grown(glm::ivec3 nodes, int scale, int axes = 3) {
    for (int axis = 0; scale > 1; scale /= 2) {
        nodes[axis++ % axes] *= 2;
    }
    return nodes;
}

Soup cubic_lattice(int scale) {
    return lattice(grown({9, 8, 8}, scale)).surface();
}

Soup plate(int scale) {
    return lattice(grown({33, 33, 1}, scale, 2)).surface();
}

Soup open_lattice(int scale) {
    Soup soup = askew(cubic_lattice(scale));
    soup.triangles.resize(soup.triangles.size() * 99 / 100);
    return soup;
}

Soup many_tori(int scale) {
    Soup soup;
    for (int i = 0; i < 500 * scale; ++i) {
        append(soup, translated(make_torus(1, 0.3, 8, 6), Vec3(glm::ivec3(i % 20 * 3, i / 400, i / 20 % 20 * 3))));
    }
    return soup;
}

constexpr std::array shapes{
    Shape{"Lattice", Sides::two, cubic_lattice},
    Shape{"Lattice, askew", Sides::two, [](int scale) { return askew(cubic_lattice(scale)); }},
    Shape{"Lattice, open", Sides::none, open_lattice},
    Shape{"Lattice, one-sided", Sides::none,
          [](int scale) { return askew(with_one_sided_tube(cubic_lattice(scale))); }},
    Shape{"Lattice, bars missing", Sides::two,
          [](int scale) { return askew(ragged_lattice(grown(glm::ivec3(11), scale)).surface()); }},
    Shape{"Lattices, interlocked", Sides::two,
          [](int scale) { return askew(interlocked_lattices(grown(glm::ivec3(5), scale)).surface()); }},
    Shape{"Plate", Sides::two, plate},
    Shape{"Plate, askew", Sides::two, [](int scale) { return askew(plate(scale)); }},
    Shape{"Torus of n × 4, askew", Sides::two, [](int scale) { return askew(make_torus(1, 0.3, 3125 * scale, 4)); }},
    Shape{"Torus of 4 × n, askew", Sides::two, [](int scale) { return askew(make_torus(1, 0.3, 4, 3125 * scale)); }},
    Shape{"Small tori", Sides::two, many_tori},
    Shape{"Ten fine rings", Sides::two, [](int scale) { return make_genus(10, 0.098 / std::sqrt(scale)); }},
};

struct Run {
    std::int64_t triangles;
    std::int64_t genus;
    Cost cost;
};

Run run_on(const Soup& soup, Sides sides) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "mesh.ply";
    write_mesh(file, soup);
    Cost cost = cost_of(hullscope_command({"inspect", to_utf8(file), "--loops", "--json"}), 1);
    const nlohmann::json report = nlohmann::json::parse(cost.output)["files"][0];
    const auto count = [&](std::string_view kind) {
        return std::ranges::count_if(report["loops"], [&](const auto& loop) { return loop["kind"] == kind; });
    };
    const Topology topology = measure_topology(weld(soup));
    const std::int64_t genus = topology.genus;
    require_agreement(sides == Sides::two ? count("handle") == genus && count("tunnel") == genus
                                          : count("generator") == 2 * genus - topology.cross_caps,
                      "the loops and the genus");
    return {std::ssize(soup.triangles), genus, std::move(cost)};
}

double json_megabytes(const Run& run) {
    return static_cast<double>(run.cost.output.size()) / (1 << 20);
}

void bench_growth(const Shape& shape) {
    std::vector<Run> runs;
    for (const int scale : {1, 2, 4, 8}) {
        runs.push_back(run_on(shape.make(scale), shape.sides));
    }
    const Run& small = runs.front();
    const Run& large = runs.back();
    fmt::print("| {} | {} → {} | {} → {} | {:.2f}, {:.2f}, {:.2f}, {:.2f} | {:.0f} → {:.0f} | {:.1f} → {:.1f} |\n",
               shape.name, format_count(small.triangles), format_count(large.triangles), format_count(small.genus),
               format_count(large.genus), runs[0].cost.seconds, runs[1].cost.seconds, runs[2].cost.seconds,
               runs[3].cost.seconds, small.cost.megabytes, large.cost.megabytes, json_megabytes(small),
               json_megabytes(large));
}

} // namespace

void bench_loops(const Request& request) {
    fmt::print("\n| Loops, doubled three times | Triangles | Genus | Seconds | Memory, MB | JSON, MB "
               "|\n|---|--:|--:|--:|--:|--:|\n");
    for (const Shape& shape : shapes) {
        if (shape.name.find(request.only) != std::string_view::npos) {
            bench_growth(shape);
        }
    }
    const Run small = run_on(lattice(glm::ivec3(6)).surface(), Sides::two);
    fmt::print("\nA lattice of genus {} and {} triangles: {:.2f} s, {:.0f} MB.\n", small.genus,
               format_count(small.triangles), small.cost.seconds, small.cost.megabytes);
}

} // namespace hullscope::bench
