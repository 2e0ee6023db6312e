// How long it takes to check someone's hull of about 10,000 faces against a million points.

#include "engine/hull/outside_points.hpp"
#include "engine/hull/review.hpp"
#include "engine/mesh/clouds.hpp"
#include "tests/bench/bench.hpp"
#include "tests/engine/review/surfaces.hpp"

#include <cstdio>

namespace hullscope::bench {
namespace {

constexpr std::size_t point_count = 1'000'000;
constexpr std::size_t vertex_count = 5002; // a hull of them has 10,000 triangles

void bench_check(const Request& request, const std::string& name, const std::vector<Vec3>& points, const Soup& hull) {
    if (name.find(request.only) == std::string::npos) {
        return;
    }
    const Allowance allowance = allowance_for({}, points, 1);
    std::vector<OutsidePoint> outside;
    const double part = best_time([&] { outside = points_outside(points, hull.positions, hull.triangles); }, 2);
    const double whole = best_time([&] { review_hull(points, hull, allowance); }, 4);
    for (std::size_t i = 0; i < outside.size(); i += outside.size() / 50 + 1) {
        const double expected = testing::brute_distance(points[outside[i].point], hull);
        require_agreement(std::abs(outside[i].distance - expected) < 1e-14, name);
    }
    std::printf("| %s | %zu | %zu | %.2f | %.2f |\n", name.c_str(), hull.triangles.size(), outside.size(), part, whole);
}

Soup rounded(Soup hull) {
    std::ranges::transform(hull.positions, hull.positions.begin(), testing::to_float32);
    return hull;
}

} // namespace

void bench_checks(const Request& request) {
    std::printf("\n| Input | Faces | Points outside | Finding them, s | Whole check, s |\n|---|--:|--:|--:|--:|\n");
    const std::vector<Vec3> sphere = make_cloud({CloudShape::sphere, point_count});
    const Soup coarse = testing::hull_soup({sphere.begin(), sphere.begin() + vertex_count});

    std::vector<Vec3> ball = make_cloud({CloudShape::ball, point_count, 2});
    std::ranges::transform(ball, ball.begin(), [](const Vec3& point) { return point * 0.99; });
    std::ranges::copy(coarse.positions, ball.begin());
    bench_check(request, "1M in a ball, its exact hull", ball, coarse);
    bench_check(request, "1M in a ball, its hull in float32", ball, rounded(coarse));

    Soup dented = coarse;
    for (std::size_t vertex = 0; vertex < vertex_count; vertex += 10) {
        dented.positions[vertex] *= 0.7;
    }
    bench_check(request, "1M in a ball, every tenth vertex pushed in", ball, dented);
    bench_check(request, "1M on a sphere, the hull of 5,002", sphere, coarse);
    bench_check(request, "1M on a sphere, that hull in float32", sphere, rounded(coarse));
}

} // namespace hullscope::bench
