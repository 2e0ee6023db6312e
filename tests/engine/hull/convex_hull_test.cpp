#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/checks.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/detail/interior_filter.hpp"
#include "engine/hull/quickhull.hpp"
#include "tests/engine/hull/cgal_peer.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"

#include <doctest/doctest.h>
#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

void check_against_cgal(std::span<const Vec3> points) {
    const PeerHull expected = cgal_hull(points);
    QuickHull stepper(points);
    while (!stepper.done()) {
        stepper.step();
    }
    const ConvexHull fast = convex_hull(points);
    REQUIRE(fast.vertices == stepper.hull().vertices);
    for (const ConvexHull& hull : {fast, stepper.hull()}) {
        std::vector<std::array<double, 3>> vertices;
        vertices.reserve(hull.vertices.size());
        for (const Index vertex : hull.vertices) {
            vertices.push_back({points[vertex].x, points[vertex].y, points[vertex].z});
        }
        std::ranges::sort(vertices);
        REQUIRE(hull.dimension == expected.dimension);
        REQUIRE(vertices == expected.vertices);
        REQUIRE(hull.face_count() == expected.faces);
        REQUIRE(std::abs(hull.volume - expected.volume) <= 1e-8 * expected.volume);
    }
    REQUIRE((fast.dimension < 3 || !find_fault(points, fast.triangles(), {})));
}

void check_degenerate_clouds(std::uint64_t count) {
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        check_against_cgal(degenerate_cloud(seed));
    }
}

} // namespace

TEST_CASE("degenerate clouds give CGAL's hull") {
    check_degenerate_clouds(3000);
}

TEST_CASE("a million degenerate clouds give CGAL's hull" * doctest::skip()) {
    check_degenerate_clouds(1'000'000);
}

TEST_CASE("large clouds of every kind give CGAL's hull") {
    for (const CloudKind& kind : cloud_kinds()) {
        CAPTURE(kind.name);
        check_against_cgal(make_cloud({kind.shape, kind.shape == CloudShape::sphere ? 5000U : 27000U, 7}));
    }
}

TEST_CASE("the fast path gives the stepper's hull on any number of threads") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed, 80'000);
        QuickHull stepper(points);
        while (!stepper.done()) {
            stepper.step();
        }
        const ConvexHull expected = stepper.hull();
        for (const int threads : {1, 2, 5}) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
            const ConvexHull hull = tbb::task_arena(threads).execute([&] { return convex_hull(points); });
            REQUIRE(hull.vertices == expected.vertices);
            REQUIRE(hull.face_count() == expected.face_count());
        }
    }
}

TEST_CASE("a cloud large enough to be split into octants keeps exactly its shell") {
    std::vector<Vec3> points = make_cloud({CloudShape::ball, 700'000});
    std::vector<Index> shell;
    const std::vector<Vec3> sphere = make_cloud({CloudShape::sphere, points.size() / 4, 2});
    for (Index i = 0; i < points.size(); ++i) {
        points[i] = i % 4 == 0 ? sphere[i / 4] : points[i] * 0.5;
    }
    for (Index i = 0; i < points.size(); i += 4) {
        shell.push_back(i);
    }
    CHECK(convex_hull(points).vertices == shell);
}

TEST_CASE("the interior filter keeps a point that is one ulp outside a dense cube") {
    std::vector<Vec3> points = make_cloud({CloudShape::grid, 64'000});
    const double edge = points.back().x;
    points[12'345] = {std::nextafter(edge, 2 * edge), 0.01, 0.02};
    CHECK(drop_interior_points(points).value().indices.size() < points.size() / 2);
    CHECK(convex_hull(points).vertices.size() == 9);
}

TEST_CASE("every instruction set gives CGAL's hull and lets no NaN through") {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        CAPTURE(std::string(hwy::TargetName(target)));
        hwy::SetSupportedTargetsForTest(target);
        for (const CloudShape shape : {CloudShape::ball, CloudShape::gauss, CloudShape::grid}) {
            std::vector<Vec3> points = make_cloud({shape, 27'000});
            CHECK(drop_interior_points(points).has_value());
            check_against_cgal(points);
            for (const double bad : {std::nan(""), HUGE_VAL, -1e300}) {
                points[13'001] = {0, 0, bad};
                CHECK_THROWS_AS(convex_hull(points), Error);
            }
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("a grid's hull is a cube at every size") {
    for (const double size : {0x1p-300, 1e-40, 1.0, 1e40}) {
        CAPTURE(size);
        std::vector<Vec3> points;
        points.reserve(27);
        for (int i = 0; i < 27; ++i) {
            points.push_back(Vec3(i % 3 - 1, i / 3 % 3 - 1, std::floor(i / 9.0) - 1) * size);
        }
        const ConvexHull hull = convex_hull(points);
        CHECK(hull.vertices == std::vector<Index>{0, 2, 6, 8, 18, 20, 24, 26});
        CHECK(hull.face_count() == 6);
        CHECK(hull.triangles().size() == 12);
        CHECK(hull.volume / (size * size * size) == doctest::Approx(8));
        CHECK((size < 1e-60 || hull.area / (size * size) == doctest::Approx(24)));
    }
}

TEST_CASE("a line's end is found when another point is one ulp short of it") {
    const std::vector<Vec3> points{{1, 1, 0.25}, {1, 1, -0.25}, {1, 1, std::nextafter(0.25, 1)}};
    CHECK(convex_hull(points).vertices == std::vector<Index>{1, 2});
}

TEST_CASE("a flat hull has the area of one side") {
    const std::vector<Vec3> points{{0, 0, 0}, {3, 0, 4}, {0, 2, 0}, {3, 2, 4}, {1.5, 1, 2}, {0, 1, 0}};
    const ConvexHull hull = convex_hull(points);
    CHECK(hull.dimension == 2);
    CHECK(hull.vertices == std::vector<Index>{0, 1, 2, 3});
    CHECK(hull.area == doctest::Approx(10));
    CHECK(hull.volume == 0);
}

TEST_CASE("bad points are refused and work can be cancelled") {
    CHECK_THROWS_WITH_AS(convex_hull({}), "a hull needs at least one point", Error);
    for (const std::size_t count : {10U, 100'000U}) {
        for (const double bad : {std::nan(""), HUGE_VAL, -1e61}) {
            std::vector<Vec3> points = make_cloud({CloudShape::cube, count});
            points[7].y = bad;
            CHECK_THROWS_WITH_AS(convex_hull(points), "point 7 has a coordinate that is NaN or beyond 1e60", Error);
        }
    }
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(convex_hull(make_cloud({CloudShape::sphere, 5000}), &progress), Cancelled);
}

TEST_CASE("the eye is the furthest point even when all are within a few roundings of the face") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        // The first three corners are on the plane z = x, and the other points 1 to 6 ulps above it; the last, 7.
        std::vector<Vec3> points{{-7.3, -9.1, -7.3}, {11.7, -8.3, 11.7}, {0.3, 13.9, 0.3}, {9.1, 0.7, -12.1}};
        for (int i = 0; i <= 100; ++i) {
            const double x = random.uniform(1, 1.9);
            points.emplace_back(x, random.uniform(-1, 1), x + (i < 100 ? 1 + i % 6 : 7) * 0x1p-52);
        }
        QuickHull stepper(points);
        StepRecord record;
        stepper.step();
        stepper.step(&record);
        CHECK(record.eye == points.size() - 1);
        CHECK(record.eye_distance / 0x1p-52 == doctest::Approx(7 / std::sqrt(2.0)).epsilon(0.01));
    }
}
