// Our hull beside Qhull's, CGAL's and Bullet's, on points in memory.

#include "engine/core/parallel.hpp"
#include "engine/core/paths.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/mesh.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/peers.hpp"
#include "tests/engine/hull/cgal_peer.hpp"
#include "tests/support/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace hullscope::bench {
namespace {

using Cloud = std::vector<Vec3>;

struct Row {
    const char* name;
    CloudRecipe recipe;
};

constexpr std::array<Row, 7> rows{{{"1M in a cube", {CloudShape::cube, 1'000'000}},
                                   {"1M in a ball", {CloudShape::ball, 1'000'000}},
                                   {"1M Gaussian", {CloudShape::gauss, 1'000'000}},
                                   {"100³ grid", {CloudShape::grid, 1'000'000}},
                                   {"100k on a sphere", {CloudShape::sphere, 100'000}},
                                   {"1M on a sphere", {CloudShape::sphere, 1'000'000}},
                                   {"100 in a cube", {CloudShape::cube, 100}}}};

struct Times {
    double ours;
    double qhull;
};

/// Qhull merges faces that are flat within rounding, so it may have fewer vertices, but not another volume.
Times race(const Cloud& points, const std::string& name) {
    const ConvexHull hull = convex_hull(points);
    const QhullAnswer peer = qhull_hull(points, WithVolume::yes);
    const double theirs = peer.seconds > 1 ? peer.seconds : best_time([&] { qhull_hull(points); });
    require_agreement(peer.solid == (hull.dimension == 3) && std::abs(peer.volume - hull.volume) <= 1e-7 * hull.volume,
                      name);
    return {best_time([&] { convex_hull(points); }, std::clamp(theirs, 0.6, 2.0)), theirs};
}

std::vector<Cloud> variants_of(const Cloud& points) {
    const Soup soup{.positions = points};
    Cloud sorted = points;
    std::ranges::sort(sorted, {}, &Vec3::x);
    return {transformed(soup, [](const Vec3& point) { return point * Vec3(100, 1, 0.1); }).positions,
            rotated(soup, normalize(Vec3(1, 2, 3)), 0.9).positions, translated(soup, {1000, -2000, 500}).positions,
            sorted};
}

void bench_row(const Row& row) {
    // A small cloud, repeated, would teach the branch predictor its answers. So many different ones are timed.
    std::vector<Cloud> clouds;
    for (std::uint64_t seed = 1; seed <= (row.recipe.count < 1000 ? 500 : 1); ++seed) {
        clouds.push_back(make_cloud({row.recipe.shape, row.recipe.count, seed}));
    }
    const auto each = [&](const auto& hull) {
        return best_time([&] { std::ranges::for_each(clouds, hull); }) / static_cast<double>(clouds.size());
    };
    const auto race_all = [&] {
        return clouds.size() == 1 ? race(clouds[0], row.name)
                                  : Times{each([](const Cloud& cloud) { convex_hull(cloud); }),
                                          each([](const Cloud& cloud) { qhull_hull(cloud); })};
    };

    const Times plain = race_all();
    std::size_t cgal_vertices = 0;
    const double cgal = each([&](const Cloud& cloud) { cgal_vertices = cgal_inexact_constructions_hull(cloud); });
    require_agreement(cgal_vertices == convex_hull(clouds.back()).vertices.size(), row.name);
    std::string line = fmt::format("| {} | {:.4g} | {:.4g} | {:.4g} | {:.4g} | {:.1f}× |", row.name, 1000 * plain.ours,
                                   1000 * plain.qhull, 1000 * cgal, 1000 * each(bullet_hull), plain.qhull / plain.ours);
    std::vector<std::vector<Cloud>> variants(clouds.size());
    std::ranges::transform(clouds, variants.begin(), variants_of);
    for (std::size_t kind = 0; kind < variants[0].size(); ++kind) {
        std::ranges::transform(variants, clouds.begin(), [&](std::vector<Cloud>& all) { return std::move(all[kind]); });
        const Times times = race_all();
        line += fmt::format(" {:.1f}× |", times.qhull / times.ours);
    }
    fmt::print("{}\n", line);
}

void print_mesh_row(const std::string& name, const Times& times) {
    fmt::print("| {} | {:.4g} | {:.4g} | {:.1f}× |\n", name, 1000 * times.ours, 1000 * times.qhull,
               times.qhull / times.ours);
}

/// Each cloud is a 32-bit count and that many float triples.
std::vector<Cloud> read_clouds(const std::filesystem::path& file) {
    const std::string bytes = testing::contents_of(file);
    std::vector<Cloud> clouds;
    for (std::size_t at = 0; at + 4 <= bytes.size();) {
        std::uint32_t count = 0;
        std::memcpy(&count, &bytes[at], 4);
        if (count == 0 || count > (bytes.size() - at - 4) / sizeof(glm::vec3)) {
            throw std::runtime_error(to_utf8(file) + ": not a file of clouds");
        }
        std::vector<glm::vec3> points(count);
        std::memcpy(&points.front().x, &bytes[at + 4], count * sizeof(glm::vec3));
        clouds.emplace_back(points.begin(), points.end());
        at += 4 + count * sizeof(glm::vec3);
    }
    return clouds;
}

void bench_clouds(const std::filesystem::path& file) {
    const std::vector<Cloud> clouds = read_clouds(file);
    for (const Cloud& cloud : clouds) {
        const ConvexHull hull = convex_hull(cloud);
        const testing::PeerHull exact = testing::cgal_hull(cloud);
        require_agreement(hull.vertices.size() == exact.vertices.size() && hull.face_count() == exact.faces &&
                              std::abs(hull.volume - exact.volume) <= 1e-8 * exact.volume,
                          "a cloud of " + to_utf8(file));
    }
    print_mesh_row(
        fmt::format("{} clouds of {}, all as CGAL's exact hull", clouds.size(), to_utf8(file.filename())),
        {best_time([&] { std::ranges::for_each(clouds, [](const Cloud& cloud) { convex_hull(cloud); }); }, 2),
         best_time([&] { std::ranges::for_each(clouds, [](const Cloud& cloud) { qhull_hull(cloud); }); }, 2)});
}

void bench_one_thread(const Request& request) {
    const ThreadLimit one_thread(1);
    fmt::print("\nHulls, in ms on one thread. Ratios are Qhull's time over ours.\n\n"
               "| Input | hullscope | Qhull | CGAL | Bullet | Ratio | Stretched | Rotated | Shifted | Sorted "
               "|\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const Row& row : rows) {
        if (std::string_view(row.name).find(request.only) != std::string::npos) {
            bench_row(row);
        }
    }
    fmt::print("\n| Input | hullscope | Qhull | Ratio |\n|---|--:|--:|--:|\n");
    if (request.only.empty()) {
        print_mesh_row("bumpy torus, 1M vertices", race(bumpy_torus(2'000'000).positions, "the torus"));
    }
    for (const std::filesystem::path& file : request.files) {
        if (file.extension() == ".bin") {
            bench_clouds(file);
        } else if (!is_directory(file)) {
            const Cloud points = weld(load_file(file)).positions;
            print_mesh_row(fmt::format("{}, {} vertices", to_utf8(file.filename()), points.size()),
                           race(points, to_utf8(file)));
        }
    }
}

} // namespace

void bench_hulls(const Request& request) {
    bench_one_thread(request);
    if (!request.only.empty() && request.only != "10M") {
        return;
    }
    fmt::print("\n| 10M points | One thread | Two threads | Gain |\n|---|--:|--:|--:|\n");
    for (const CloudShape shape : {CloudShape::cube, CloudShape::ball, CloudShape::gauss}) {
        const Cloud points = make_cloud({shape, 10'000'000});
        const auto with_threads = [&](std::size_t count) {
            const ThreadLimit limit(count);
            return 1000 * best_time([&] { convex_hull(points); }, 1.5);
        };
        const double one = with_threads(1);
        const double two = with_threads(2);
        fmt::print("| {} | {:.4g} | {:.4g} | {:.2f}× |\n", cloud_kinds()[static_cast<std::size_t>(shape)].name, one,
                   two, one / two);
    }
}

} // namespace hullscope::bench
