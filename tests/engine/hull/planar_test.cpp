#include "engine/hull/planar.hpp"
#include "tests/engine/hull/cgal_peer.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr std::array others{PlanarAlgorithm::graham_scan, PlanarAlgorithm::gift_wrapping, PlanarAlgorithm::chan};

} // namespace

TEST_CASE("all four planar algorithms give CGAL's hull on degenerate points") {
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        std::vector<Vec3> flat = degenerate_cloud(seed, 120);
        std::ranges::for_each(flat, [](Vec3& point) { point.z = 0; });
        const std::vector<Vec2> points(flat.begin(), flat.end());
        const PlanarRun run = planar_hull(points, PlanarAlgorithm::quickhull);
        std::vector<std::array<double, 3>> corners;
        for (std::size_t i = 0, count = run.hull.size(); i < count; ++i) {
            const Vec2 corner = points[run.hull[i]];
            corners.push_back({corner.x, corner.y, 0});
            REQUIRE((count < 3 || orient2d(corner, points[run.hull[(i + 1) % count]],
                                           points[run.hull[(i + 2) % count]]) == Sign::positive));
        }
        std::ranges::sort(corners);
        REQUIRE(corners == cgal_hull(flat).vertices);
        for (const PlanarAlgorithm algorithm : others) {
            const PlanarRun other = planar_hull(points, algorithm);
            REQUIRE(other.hull == run.hull);
            REQUIRE(other.steps.back().chain == run.hull);
            REQUIRE(other.steps.back().closed);
            REQUIRE(other.tests == planar_hull(points, algorithm, Recording::count_only).tests);
        }
    }
}

TEST_CASE("the planar algorithms' tests grow as their bounds say") {
    constexpr std::size_t n = 1024;
    std::vector<Vec2> circle;
    std::vector<Vec2> triangle{{-9, -9}, {9, -9}, {0, 9}};
    for (const Vec3& point : make_cloud({CloudShape::ball, n})) {
        circle.push_back(normalize(Vec2(point)));
        triangle.emplace_back(point);
    }
    triangle.resize(n);
    const auto tests = [](const std::vector<Vec2>& points, PlanarAlgorithm algorithm) {
        return planar_hull(points, algorithm, Recording::count_only).tests;
    };
    CHECK(tests(triangle, PlanarAlgorithm::gift_wrapping) == 3 * (n - 2));
    CHECK(tests(circle, PlanarAlgorithm::gift_wrapping) == n * (n - 2));
    CHECK(tests(triangle, PlanarAlgorithm::graham_scan) > 8 * n); // log2(n!) is 8.56 n
    CHECK(tests(triangle, PlanarAlgorithm::graham_scan) < 14 * n);
    CHECK(tests(triangle, PlanarAlgorithm::chan) < 6 * n);
    CHECK(tests(circle, PlanarAlgorithm::chan) < 6 * n * 10);
}
