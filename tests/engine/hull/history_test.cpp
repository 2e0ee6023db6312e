#include "engine/core/predicates.hpp"
#include "engine/hull/history.hpp"
#include "engine/hull/quickhull.hpp"
#include "tests/engine/hull/degenerate_clouds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

std::vector<Triangle> sorted(std::vector<Triangle> triangles) {
    std::ranges::sort(triangles);
    return triangles;
}

void check_counts(const HullHistory& history, Index step) {
    std::set<Index> vertices;
    std::size_t outside = 0;
    for (FaceId id = 0; id < history.faces().size(); ++id) {
        const FaceLife& face = history.faces()[id];
        if (face.alive_at(step)) {
            vertices.insert(face.corners.begin(), face.corners.end());
            outside += history.owned_by(id).size();
            for (const Index point : history.owned_by(id)) {
                REQUIRE(sees(history.points(), face.corners, point));
            }
        }
    }
    const StepSummary& summary = history.steps()[step];
    REQUIRE(summary.vertices == vertices.size());
    REQUIRE(summary.outside == outside);
    REQUIRE(summary.vertices - summary.edges + summary.faces == 2);
    for (Index point = 0; point < history.lives().size(); ++point) {
        REQUIRE(history.lives()[point].vertex_at(step) == vertices.contains(point));
    }
}

} // namespace

TEST_CASE("after every step the hull is closed and convex and the history agrees") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed);
        const HullHistory history(points, Arithmetic::exact);
        QuickHull hull(points);
        for (Index step = 1; step <= history.last_step(); ++step) {
            hull.step();
            REQUIRE(sorted(hull.triangles()) == sorted(history.triangles_at(step)));
            if (!history.flat()) {
                REQUIRE(!find_fault(points, hull.triangles(), history.discarded_by(step)));
                check_counts(history, step);
            }
        }
        REQUIRE(hull.done());
        REQUIRE(history.steps().back().outside == 0);
    }
}

TEST_CASE("each step takes the furthest point and removes just the faces it sees") {
    const std::vector<Vec3> points = make_cloud({CloudShape::ball, 400, 3});
    const HullHistory history(points, Arithmetic::exact);
    for (Index step = 2; step <= history.last_step(); ++step) {
        const StepSummary& summary = history.steps()[step];
        double furthest = 0;
        for (FaceId id = 0; id < history.faces().size(); ++id) {
            const FaceLife& face = history.faces()[id];
            if (face.alive_at(step - 1)) {
                CHECK((face.removed == step) == sees(points, face.corners, summary.eye));
                for (const Index point : history.owned_by(id)) {
                    furthest = std::max(furthest, history.distance(id, point));
                }
            }
        }
        CHECK(summary.eye_distance == doctest::Approx(furthest));
        CHECK(history.owners_of(summary.eye).back() == summary.eye_face);
    }
    CHECK(history.steps().back().volume == doctest::Approx(convex_hull(points).volume));
}

TEST_CASE("the first tetrahedron comes from the extremes unless they are collinear") {
    const std::vector<Vec3> spread{{0, 1, 0}, {-5, 0, 0}, {5, 0, 0}, {0, -3, 0}, {0, 0, 1}, {1, 1, -2}};
    CHECK(HullHistory(spread, Arithmetic::exact).simplex().corners == std::array<Index, 4>{1, 2, 3, 5});

    const std::vector<Vec3> diagonal{{0, 0, 0}, {9, 9, 9}, {4, 5, 4}, {7, 1, 4}, {4, 4, 8}};
    const Simplex simplex = HullHistory(diagonal, Arithmetic::exact).simplex();
    CHECK(simplex.extremes_collinear);
    CHECK(simplex.corners == std::array<Index, 4>{0, 1, 3, 4});
}

TEST_CASE("the checker finds each kind of fault") {
    const std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}, {1, 1, 1}, {2, 2, 2}};
    std::vector<Triangle> faces{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
    CHECK(!find_fault(points, faces, std::array<Index, 1>{4}));
    CHECK(find_fault(points, faces, std::array<Index, 1>{5}).value().broken == Invariant::contains_points);
    std::vector<Vec3> crowd = points;
    crowd.resize(300'000, {0.5, 0.5, 0.5});
    std::vector<Index> discards(crowd.size() - 4);
    std::iota(discards.begin(), discards.end(), 4);
    CHECK(find_fault(crowd, faces, discards).value().point == 5);
    faces.pop_back();
    CHECK(find_fault(points, faces, {}).value().broken == Invariant::closed);
    faces.insert(faces.end(), {{1, 2, 4}, {2, 3, 4}, {3, 1, 4}});
    CHECK(find_fault(points, faces, {}).value().broken == Invariant::convex);
    faces.push_back({0, 4, 5});
    CHECK(find_fault(points, faces, {}).value().broken == Invariant::faces_have_area);
}

TEST_CASE("given no list the checker asks for every point") {
    for (const std::size_t count : {50, 20'000}) {
        CAPTURE(count);
        std::vector<Vec3> points = make_cloud({CloudShape::ball, count});
        std::vector<Triangle> faces = convex_hull(points).triangles();
        CHECK(!find_fault(points, faces));

        points.emplace_back(0, 1.01, 0);
        CHECK(!find_fault(points, faces, {}));
        const HullFault fault = find_fault(points, faces).value();
        CHECK(fault.broken == Invariant::contains_points);
        CHECK(fault.point == count);
        CHECK(sees(points, fault.faces.at(0), fault.point));

        std::ranges::for_each(faces, [](Triangle& face) { std::swap(face[0], face[1]); });
        CHECK(find_fault(points, faces).value().broken == Invariant::convex);
        CHECK(find_fault(points, {}).value().broken == Invariant::closed);
    }
}

TEST_CASE("the checker refuses points that do not exist or are no numbers") {
    std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}};
    const std::vector<Triangle> faces{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
    CHECK_THROWS_WITH_AS(find_fault(std::span(points).first(3), faces),
                         "the hull uses point 3, but there are 3, counted from 0", Error);
    CHECK_THROWS_AS(find_fault(points, faces, std::array<Index, 1>{4}), Error);
    points.emplace_back(0, std::nan(""), 0);
    CHECK_THROWS_AS(find_fault(points, faces), Error);
}

TEST_CASE("a history is exact unless told otherwise and its copy outlives it") {
    const std::vector<Vec3> points = make_cloud({CloudShape::rotated_grid, 125});
    std::optional<HullHistory> original(points);
    const HullHistory copy = *original;
    original.reset();
    CHECK(copy.arithmetic() == Arithmetic::exact);
    CHECK(!find_fault(points, copy.triangles_at(copy.last_step())));
    CHECK(copy.triangles_at(0).empty());
    CHECK_THROWS_AS(HullHistory(std::span<const Vec3>()), Error);
}

TEST_CASE("only degenerate input needs exact arithmetic") {
    CHECK(HullHistory(make_cloud({CloudShape::ball, 200}), Arithmetic::exact).steps().back().exact_tests == 0);
    CHECK(HullHistory(make_cloud({CloudShape::grid, 125}), Arithmetic::exact).steps().back().exact_tests > 0);
}

TEST_CASE("float32 either gives a true hull or stops at a true fault") {
    CHECK(!HullHistory(make_cloud({CloudShape::ball, 100}), Arithmetic::float32).fault());
    CHECK(HullHistory(make_cloud({CloudShape::rotated_grid, 125}), Arithmetic::float32).fault());
    CHECK(HullHistory(make_cloud({CloudShape::far, 100}), Arithmetic::float32).fault());
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        const std::vector<Vec3> points = degenerate_cloud(seed);
        const HullHistory history(points, Arithmetic::float32);
        const Index last = history.last_step();
        const bool torn = history.fault() && history.fault()->broken == Invariant::closed;
        if (!history.flat() && !torn) {
            std::vector<Index> settled; // a former vertex must stay inside too
            for (Index point = 0; point < points.size(); ++point) {
                if (!history.lives()[point].waits_at(last)) {
                    settled.push_back(point);
                }
            }
            REQUIRE(find_fault(points, history.triangles_at(last), settled).has_value() == history.fault().has_value());
        }
    }
}
