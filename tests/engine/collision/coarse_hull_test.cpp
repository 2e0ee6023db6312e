#include "engine/core/error.hpp"
#include "engine/hull/checks.hpp"
#include "engine/hull/coarse_hull.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numbers>
#include <numeric>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;

namespace {

constexpr double ball_volume = 4 * std::numbers::pi / 3;

/// Whether the hull is closed and convex and has none of `points` outside, by exact arithmetic.
bool holds(const CoarseHull& hull, std::span<const Vec3> points) {
    std::vector<Vec3> all = hull.vertices;
    all.insert(all.end(), points.begin(), points.end());
    std::vector<Index> others(points.size());
    std::iota(others.begin(), others.end(), static_cast<Index>(hull.vertices.size()));
    return !find_fault(all, hull.triangles, others);
}

std::vector<Vec3> as_floats(std::vector<Vec3> points) {
    std::ranges::for_each(points, [](Vec3& point) { point = glm::vec3(point); });
    return points;
}

} // namespace

TEST_CASE("a rotated float32 box has 8 vertices and 6 faces") {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const Soup box = subdivided(subdivided(make_box({0, 0, 0}, {1, 2, 3})));
        const std::vector<Vec3> points =
            as_floats(translated(rotated(box, random.on_sphere(), random.uniform(0, 3)), 5.0 * trial * random.in_cube())
                          .positions);
        REQUIRE(convex_hull(points).face_count() > 6);
        for (const HullFit fit : {HullFit::inside, HullFit::enclosing}) {
            for (const std::size_t budget : {8, 32}) {
                const CoarseHull hull = coarse_hull(points, {.max_vertices = budget, .fit = fit});
                CHECK(hull.vertices.size() == 8);
                CHECK(hull.faces == 6);
                CHECK(hull.edges.size() == 12);
                CHECK(hull.volume == Approx(6).epsilon(1e-3));
                CHECK((fit == HullFit::inside || holds(hull, points)));
            }
        }
    }
}

TEST_CASE("the largest tetrahedron in a cube is found with its error") {
    const CoarseHull hull = coarse_hull(make_box({0, 0, 0}, {1, 1, 1}).positions, {.max_vertices = 4});
    CHECK(hull.volume == Approx(1.0 / 3));
    CHECK(hull.full_volume == Approx(1));
    CHECK(hull.error == Approx(1 / std::sqrt(3.0)));
}

TEST_CASE("the error is the distance to the solid and not to a plane") {
    // The last point is 0.1 beyond the middle of a sharp edge, and only 0.01 from its two faces' planes.
    const std::vector<Vec3> points{{0, -1, 0}, {0, 1, 0}, {-10, 0, 1}, {-10, 0, -1}, {0.1, 0, 0}};
    CHECK(coarse_hull(points, {.max_vertices = 4}).error == Approx(0.1));
}

TEST_CASE("on a ball the search comes near the known best polytopes") {
    const std::vector<Vec3> points = make_sphere(1, 4).positions;
    const auto volume = [&](std::size_t budget, HullFit fit) {
        return coarse_hull(points, {.max_vertices = budget, .fit = fit}).volume;
    };
    CHECK(volume(4, HullFit::inside) > 0.99 * 8 / (9 * std::sqrt(3.0)));                    // the regular tetrahedron
    CHECK(volume(6, HullFit::inside) > 0.99 * 4 / 3);                                       // octahedron
    CHECK(volume(12, HullFit::inside) > 0.98 * 2 * std::sqrt(10 + 2 * std::sqrt(5.0)) / 3); // icosahedron
    CHECK(volume(4, HullFit::enclosing) < 1.02 * 8 * std::sqrt(3.0));
    CHECK(volume(6, HullFit::enclosing) < 1.02 * 4 * std::sqrt(3.0));
    CHECK(volume(32, HullFit::enclosing) < 1.2 * ball_volume);
}

TEST_CASE("symmetry does not stall the search for a small enclosing hull") {
    const auto around = [](const std::vector<Vec3>& points, std::size_t budget) {
        return coarse_hull(points, {.max_vertices = budget, .fit = HullFit::enclosing}).volume;
    };
    const std::vector<Vec3> cube = make_box({0, 0, 0}, {1, 1, 1}).positions;
    CHECK(around(cube, 4) < 1.03 * 4.5); // the tetrahedron on one corner
    CHECK(around(cube, 6) < 1.03 * 2);   // a triangular prism
    CHECK(around(cube, 7) < 1.03 * 2);
    CHECK(around({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}, 4) < 1.03 * 8 / 3);
}

TEST_CASE("a box with cut corners is enclosed by that box") {
    std::vector<Vec3> points;
    for (const Vec3& corner : make_box({-1, -2, -3}, {1, 2, 3}).positions) {
        for (const Vec3& cut : {Vec3(0.9, 1, 1), Vec3(1, 0.9, 1), Vec3(1, 1, 0.9)}) {
            points.push_back(corner * cut);
        }
    }
    const CoarseHull hull = coarse_hull(points, {.max_vertices = 8, .fit = HullFit::enclosing});
    CHECK(hull.volume == Approx(48).epsilon(1e-4));
    CHECK(hull.faces == 6);
}

TEST_CASE("an enclosing hull still encloses once it is rounded to float32") {
    const std::vector<Vec3> points = make_cloud({CloudShape::ball, 3000, 5});
    CoarseHull hull = coarse_hull(points, {.max_vertices = 20, .fit = HullFit::enclosing});
    hull.vertices = as_floats(hull.vertices);
    hull.triangles = convex_hull(hull.vertices).triangles();
    CHECK(holds(hull, points));
}

TEST_CASE("flat input gets a thickness of a hundredth of its size and at most a centimetre") {
    const std::vector<Vec3> card{{0, 0, 7}, {3, 0, 7}, {3, 4, 7}, {0, 4, 7}};
    const CoarseHull metres = coarse_hull(card, {});
    CHECK(metres.thickness == Approx(0.01));
    CHECK(metres.volume == Approx(0.12));
    CHECK(metres.faces == 6);
    CHECK(coarse_hull(card, {}, 0.001).thickness == Approx(0.05));
}

TEST_CASE("any cloud gives a convex solid within any budget") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed);
        const HullBudget budget{4 + seed / 2 % 13, 4 + seed % 23, seed % 2 == 0 ? HullFit::inside : HullFit::enclosing};
        const CoarseHull hull = coarse_hull(points, budget);
        CHECK(hull.vertices.size() <= budget.max_vertices);
        CHECK(hull.faces <= budget.max_faces);
        CHECK(hull.volume > 0);
        CHECK(holds(hull, {}));
        CHECK(holds(hull, points) == (hull.error == 0));
        CHECK((budget.fit == HullFit::inside || hull.error == 0));
    }
    CHECK_THROWS_AS(coarse_hull(degenerate_cloud(0), {.max_vertices = 3}), Error);
}
