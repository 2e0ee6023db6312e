#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/review.hpp"
#include "engine/mesh/clouds.hpp"
#include "tests/engine/review/surfaces.hpp"

#include <doctest/doctest.h>

#include <map>
#include <numbers>

namespace hullscope::testing {
namespace {

using doctest::Approx;
using enum FlawKind;

/// Every kind that is not listed must have no fault.
void check_faults(const HullReview& review, const std::map<FlawKind, std::size_t>& expected) {
    for (const FlawKind kind : flaw_kinds) {
        CAPTURE(static_cast<int>(kind));
        CHECK(review.count(kind).faults == (expected.contains(kind) ? expected.at(kind) : 0));
    }
    CHECK(review.ok() == expected.empty());
}

HullReview review_of(const Soup& soup, double allowance = 0) {
    return review_hull(soup.positions, soup, {allowance});
}

TEST_CASE("our own hulls have no flaw, as triangles, as polygons and as vertices") {
    for (const CloudKind& kind : cloud_kinds()) {
        for (const std::size_t count : {1, 2, 3, 4, 9, 1000}) {
            CAPTURE(kind.name);
            CAPTURE(count);
            const std::vector<Vec3> points = make_cloud({kind.shape, count});
            const ConvexHull hull = convex_hull(points);
            Soup corners;
            for (const Index vertex : hull.vertices) {
                corners.positions.push_back(points[vertex]);
            }
            CHECK(review_hull(points, hull_soup(points), {}).flaws.empty());
            CHECK(review_hull(points, soup_of(points, polygons_of(hull)), {}).flaws.empty());
            CHECK(review_hull(points, corners, {}).flaws.empty());
        }
    }
}

TEST_CASE("a hull that is rounded to float32 has slips, and passes by default") {
    for (const CloudShape shape : {CloudShape::ball, CloudShape::sphere, CloudShape::gauss, CloudShape::rotated_grid,
                                   CloudShape::near_coplanar, CloudShape::needle}) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            CAPTURE(static_cast<int>(shape));
            CAPTURE(seed);
            const std::vector<Vec3> points = make_cloud({shape, 1000, seed});
            Soup rounded = hull_soup(points);
            std::ranges::transform(points, rounded.positions.begin(), to_float32);
            const HullReview review = review_hull(points, rounded, allowance_for({}, points, 1));
            // Three points of a grid's row can stay exactly in line, which leaves a face with no area.
            const auto in_line =
                static_cast<std::size_t>(std::ranges::count_if(rounded.triangles, [&](const Triangle& t) {
                    return collinear(rounded.positions[t[0]], rounded.positions[t[1]], rounded.positions[t[2]]);
                }));
            check_faults(review, in_line > 0 ? std::map{std::pair(zero_area_face, in_line)}
                                             : std::map<FlawKind, std::size_t>());
            CHECK(review.count(foreign_vertex).slips == review.surface.vertices.size());
            CHECK(review.count(outside_point).slips > 0);
            CHECK(!review_hull(points, rounded, {}).ok());
        }
    }
}

TEST_CASE("faults of structure are counted by the file's own faces and edges") {
    std::vector<Polygon> faces = cube_faces();
    const auto review = [&] { return review_of(soup_of(cube_corners(), faces), 0.1); };
    SUBCASE("a missing face") {
        faces.pop_back();
        check_faults(review(), {{open_edge, 4}});
        CHECK(!review().closed());
        CHECK(!review().passing_distance);
    }
    SUBCASE("a face twice") {
        faces.push_back(faces[2]);
        check_faults(review(), {{nonmanifold_edge, 4}});
    }
    SUBCASE("each face flipped in turn") {
        for (Index face = 0; face < 6; ++face) {
            faces = cube_faces();
            std::ranges::reverse(faces[face]);
            check_faults(review(), {{inward_face, 1}});
            CHECK(review().flaws.at(0).triangles == std::vector<Index>{2 * face, 2 * face + 1});
            CHECK(review().closed());
            CHECK(!review().outward());
        }
    }
    SUBCASE("all but one flipped") {
        std::for_each(faces.begin() + 1, faces.end(), std::ranges::reverse);
        check_faults(review(), {{inward_face, 5}});
    }
    SUBCASE("all flipped") {
        std::ranges::for_each(faces, std::ranges::reverse);
        check_faults(review(), {{inside_out, 1}});
    }
    SUBCASE("a face that repeats a vertex") {
        faces.push_back({0, 1, 1});
        check_faults(review(), {{zero_area_face, 1}});
    }
}

TEST_CASE("a corner in the middle of an edge is fine in a polygon, but a face of no area is not") {
    std::vector<Vec3> points = cube_corners();
    points.emplace_back(0.5, 0, 0);
    std::vector<Polygon> faces = cube_faces();
    faces[1] = {0, 8, 1, 5, 4};
    faces.push_back({0, 1, 8});
    check_faults(review_of(soup_of(points, faces)), {{zero_area_face, 1}});

    faces.pop_back();
    faces[0] = {0, 2, 3, 1, 8};
    const HullReview review = review_of(soup_of(points, faces));
    CHECK(review.flaws.empty());
    CHECK(review.surface.face_of == std::vector<Index>{0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5});
}

TEST_CASE("vertices that are repeated for each triangle are merged") {
    const Soup cube = hull_soup(cube_corners());
    Soup loose;
    for (const auto& [a, b, c] : cube.triangles) {
        const auto first = static_cast<Index>(loose.positions.size());
        loose.positions.insert(loose.positions.end(), {cube.positions[a], cube.positions[b], cube.positions[c]});
        loose.triangles.push_back({first, first + 1, first + 2});
    }
    const HullReview review = review_hull(cube.positions, loose, {});
    CHECK(review.flaws.empty());
    REQUIRE(review.point_of.size() == 8);
    CHECK(cube.positions[review.point_of[5]] == review.surface.vertices[5]);
}

TEST_CASE("a bent polygon is one flaw, whichever diagonal cuts it") {
    std::vector<Vec3> points = cube_corners();
    points[7].z += 0.001;
    for (const Polygon& top : {Polygon{4, 5, 7, 6}, Polygon{5, 7, 6, 4}}) {
        std::vector<Polygon> faces = cube_faces();
        faces.back() = top;
        const HullReview review = review_of(soup_of(points, faces));
        check_faults(review, {{nonplanar_face, 1}});
        CHECK(review.flaws.at(0).distance == Approx(0.001).scale(0));
    }
}

TEST_CASE("a dent has concave edges, and the points in it are outside") {
    const Soup dented = cube_with_apex({0.5, 0.5, 0.75});
    std::vector<Vec3> points = dented.positions;
    points.emplace_back(0.5, 0.5, 0.875);
    // Each face of the dent slopes by 1 in 2, and its plane is 0.5 below the far rim.
    const double cosine = 2 / std::sqrt(5);
    const HullReview review = review_hull(points, dented, {});
    check_faults(review, {{concave_edge, 4}, {outside_point, 1}});
    CHECK(review.count(concave_edge).worst == Approx(0.5 * cosine));
    CHECK(review.flaws.back().point == 9);
    CHECK(review.flaws.back().distance == Approx(0.125 * cosine));
    CHECK(*review.passing_distance == Approx(0.5 * cosine));

    const HullReview lenient = review_hull(points, dented, {*review.passing_distance});
    check_faults(lenient, {});
    CHECK(lenient.count(concave_edge).slips == 4);
}

TEST_CASE("a sliver's plane does not make an edge deep") {
    const HullReview review = review_of(cube_with_apex({0.5, 1e-9, 1 - 1e-9}), 1e-8);
    check_faults(review, {});
    CHECK(review.count(concave_edge).slips > 0);
}

TEST_CASE("a face that is folded back in its neighbours' plane is a fault") {
    Soup folded = cube_with_apex({0.5, 0.5, 1});
    folded.positions.emplace_back(0.5, 0.75, 1); // it splits the face (4, 5, 8), but lies beyond its tip
    folded.triangles[10] = {4, 5, 9};
    folded.triangles.insert(folded.triangles.end(), {{5, 8, 9}, {8, 4, 9}});
    const HullReview review = review_of(folded, 1e-6);
    check_faults(review, {{concave_edge, 4}});
    CHECK(review.flaws.at(0).folded);
    CHECK(review.flaws.at(0).distance == Approx(0.25 / std::numbers::sqrt2));
}

TEST_CASE("slips at many edges can add up to a sunken vertex") {
    // A prism whose top sags by 0.25, as a parabola of 16 strips.
    constexpr Index strips = 16;
    std::vector<Vec3> points{{-1, 0, -1}, {-1, 1, -1}};
    for (Index i = 0; i <= strips; ++i) {
        const double x = 2.0 * i / strips - 1;
        points.insert(points.end(), {{x, 0, x * x / 4}, {x, 1, x * x / 4}});
    }
    points.insert(points.end(), {{1, 0, -1}, {1, 1, -1}});
    const auto count = static_cast<Index>(points.size());
    std::vector<Polygon> faces(2);
    for (Index i = 0; i < count; i += 2) {
        faces[0].push_back(count - 2 - i);
        faces[1].push_back(i + 1);
        faces.push_back({i, (i + 2) % count, (i + 3) % count, i + 1});
    }
    // Every vertex of the prism is on an end, so the middle of the trough gets one of its own.
    points.emplace_back(0, 0.5, 0);
    for (Polygon& face : faces) {
        if (face.size() == 4 && (face[0] == strips || face[0] == strips + 2)) {
            face.insert(face[0] == strips ? face.begin() + 2 : face.end(), count);
        }
    }
    const HullReview review = review_of(soup_of(points, faces), 0.01);
    check_faults(review, {{sunken_vertex, 1}});
    CHECK(review.flaws.at(0).distance == Approx(0.25));
}

TEST_CASE("an extreme point that is left out is listed once and counted twice") {
    std::vector<Vec3> points = cube_corners();
    points.insert(points.end(), {{0.5, 0.5, 1.125}, {0.5, 0.5, 1.25}, {2, 2, 0.5}});
    const HullReview review = review_hull(points, soup_of(points, cube_faces()), {0.2});
    check_faults(review, {{outside_point, 2}, {missing_vertex, 2}});
    REQUIRE(review.flaws.size() == 3);
    CHECK(review.flaws[0].point == 10);
    CHECK(review.flaws[0].also_missing);
    CHECK(review.flaws[0].distance == Approx(std::numbers::sqrt2));
    CHECK(review.flaws[0].nearest == Vec3(1, 1, 0.5));
    CHECK(review.bounds_of(review.flaws[0]).max == Vec3(2, 2, 1));
    CHECK(review.flaws[2].severity == Severity::slip);
    CHECK(!review.flaws[2].also_missing);

    check_faults(review_hull(points, {.positions = cube_corners()}, {0.2}), {{outside_point, 2}, {missing_vertex, 2}});
}

TEST_CASE("a hull that is too large has foreign vertices and misses the true ones") {
    Soup grown = soup_of(cube_corners(), cube_faces());
    for (Vec3& position : grown.positions) {
        position = position * 1.5 - 0.25;
    }
    const HullReview review = review_hull(cube_corners(), grown, {0.01});
    check_faults(review, {{foreign_vertex, 8}, {missing_vertex, 8}});
    CHECK(review.count(foreign_vertex).worst == Approx(0.25 * std::numbers::sqrt3));
    CHECK(review.count(missing_vertex).worst == 0.25);
    CHECK(review.point_of[0] == no_index);
    CHECK(review.flaws.at(3).point == 3);
}

TEST_CASE("two shells are no hull") {
    Soup both = hull_soup(cube_corners());
    for (const Vec3& corner : cube_corners()) {
        both.positions.push_back(corner / 2.0 + 3.0);
    }
    for (const auto& [a, b, c] : hull_soup(cube_corners()).triangles) {
        both.triangles.push_back({a + 8, b + 8, c + 8});
    }
    const HullReview review = review_of(both);
    check_faults(review, {{extra_shell, 1}});
    CHECK(review.flaws.at(0).triangles.front() == 12);
}

TEST_CASE("a double pyramid on a pentagram is convex at every edge, but wound twice") {
    std::vector<Vec3> points;
    std::vector<Polygon> faces;
    for (Index i = 0; i < 5; ++i) {
        points.emplace_back(std::cos(0.8 * std::numbers::pi * i), std::sin(0.8 * std::numbers::pi * i), 0);
        faces.insert(faces.end(), {{i, (i + 1) % 5, 5}, {(i + 1) % 5, i, 6}});
    }
    points.insert(points.end(), {{0, 0, 1}, {0, 0, -1}});
    check_faults(review_of(soup_of(points, faces)), {{multiple_winding, 1}});
}

TEST_CASE("the hull of flat points has one side or two, but no notch or hole") {
    const std::vector<Vec3> points{{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}, {2, 1, 0}, {3, 2, 0}, {1, 2, 0}};
    const auto review = [&](const std::vector<Polygon>& faces) { return review_of(soup_of(points, faces)); };
    check_faults(review({{0, 1, 2, 3}}), {});
    check_faults(review({{3, 2, 1, 0}}), {});
    check_faults(review({{0, 1, 2, 3}, {3, 2, 1, 0}}), {});
    check_faults(review({{0, 1, 2}, {0, 2, 3}, {1, 0, 3}, {1, 3, 2}}), {});
    check_faults(review({{0, 1, 2}, {0, 2, 3}, {1, 0, 3}}), {{open_edge, 3}});
    check_faults(review({{0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {4, 0, 3}}), {{inward_face, 1}});
    check_faults(review({{0, 1, 5, 4}, {1, 2, 5}, {2, 3, 6, 5}, {3, 0, 4, 6}}), {{open_edge, 3}});
    const HullReview notched = review({{0, 4, 1, 2, 3}});
    check_faults(notched, {{concave_edge, 1}});
    CHECK(notched.flaws.at(0).distance == 1);
    check_faults(review_hull(cube_corners(), soup_of(cube_corners(), {{0, 1, 3, 2}}), {}),
                 {{open_edge, 4}, {outside_point, 4}, {missing_vertex, 4}});
}

TEST_CASE("the list is worst first and capped, while the counts are whole") {
    const std::vector<Vec3> points = make_cloud({CloudShape::sphere, 3000});
    Soup coarse = hull_soup({points.begin(), points.begin() + 100});
    std::ranges::reverse(coarse.triangles[7]);
    const HullReview review = review_hull(points, coarse, {});
    check_faults(review, {{inward_face, 1}, {outside_point, 2900}, {missing_vertex, 2900}});
    REQUIRE(review.flaws.size() == 1 + HullReview::max_listed);
    CHECK(review.flaws[0].kind == inward_face);
    CHECK(std::ranges::is_sorted(std::span(review.flaws).subspan(1), std::greater(), &Flaw::distance));
}

TEST_CASE("a review refuses what it cannot judge, and can be cancelled") {
    const Soup cube = hull_soup(cube_corners());
    CHECK_THROWS_AS(review_hull({}, cube, {}), Error);
    CHECK_THROWS_AS(review_hull(cube.positions, {}, {}), Error);
    CHECK_THROWS_AS(review_hull(cube.positions, {.positions = cube.positions, .triangles = {{0, 1, 8}}}, {}), Error);
    CHECK_THROWS_AS(review_hull(cube.positions, {.positions = {Vec3(NAN)}}, {}), Error);
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(review_hull(cube.positions, cube, {}, &progress), Cancelled);
}

TEST_CASE("a hull that is thinner than its centre's rounding is not taken for inside out") {
    std::vector<Vec3> points{{7, 3, 3}, {7, 1, 2}, {4, 6, 3}, {0, 6, 1}}; // in one plane
    std::ranges::for_each(points, [](Vec3& point) { point = point * 1e58 + 4e6; });
    const Soup hull = hull_soup(points);
    REQUIRE(hull.triangles.size() == 4);
    CHECK(review_hull(points, hull, {}).flaws.empty());
}

} // namespace
} // namespace hullscope::testing
