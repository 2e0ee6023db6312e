#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/topology/loops.hpp"
#include "engine/topology/near_seam.hpp"
#include "engine/topology/openings.hpp"
#include "tests/support/cards.hpp"
#include "tests/support/grilles.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

Openings openings_of(const Soup& soup, OpeningDetail detail = OpeningDetail::count) {
    return find_openings(weld(soup), detail);
}

void check_count_in_any_pose(const Soup& soup, int count, int from_materials = 0) {
    Random random(count);
    for (int pose = 0; pose < 5; ++pose) {
        CAPTURE(pose);
        const double scale = std::pow(10, random.uniform(-6, 6));
        const Soup turned = rotated(pose % 2 == 0 ? soup : subdivided(soup), random.on_sphere(), pose * 1.1);
        const Openings openings = openings_of(transformed(turned, [&](const Vec3& p) { return (p + 100.0) * scale; }));
        CHECK(openings.count == count);
        CHECK(openings.from_materials == from_materials);
    }
}

/// Rung i is at height 0.3 · (i + 1), and sinks into both rails.
Soup ladder(int rungs) {
    Soup soup;
    for (const double x : {-0.25, 0.25}) {
        append(soup, make_box({x - 0.03, 0, -0.03}, {x + 0.03, 0.3 * (rungs + 1), 0.03}));
    }
    for (int rung = 1; rung <= rungs; ++rung) {
        append(soup, make_box({-0.26, 0.3 * rung - 0.02, -0.02}, {0.26, 0.3 * rung + 0.02, 0.02}));
    }
    return soup;
}

} // namespace

TEST_CASE("a ladder has one opening fewer than it has rungs") {
    for (const int rungs : {1, 2, 5, 12, 20}) {
        check_count_in_any_pose(ladder(rungs), rungs - 1);
    }
}

TEST_CASE("a solid has as many openings as handles and a plug closes one") {
    Soup ring = make_torus(1, 0.3, 24, 12);
    check_count_in_any_pose(ring, 1);
    check_count_in_any_pose(make_sphere(1, 2), 0);
    check_count_in_any_pose(make_genus(4, 0.25), 4);
    append(ring, make_box({-0.8, -0.1, -0.8}, {0.8, 0.1, 0.8}));
    check_count_in_any_pose(ring, 0);
}

TEST_CASE("what is sealed inside or too fine to see is no opening") {
    Soup sealed = make_torus(1, 0.3, 24, 12);
    append(sealed, make_box(Vec3{-2}, Vec3{2}));
    check_count_in_any_pose(sealed, 0);
    check_count_in_any_pose(make_torus(1, 0.99, 24, 24), 0);
}

TEST_CASE("a grille or a cage with tied principal axes keeps its openings as it turns") {
    check_count_in_any_pose(grille(10, 0.45, 0.3), 100);
    check_count_in_any_pose(grille(16, 0.2, 0.1), 256);
    Soup cage;
    for (int axis = 0; axis < 3; ++axis) {
        for (int bar = 0; bar < 16; ++bar) {
            Vec3 low(-0.05);
            low[(axis + 1) % 3] += bar % 4;
            low[(axis + 2) % 3] += (bar - bar % 4) / 4.0;
            Vec3 size(0.1);
            size[axis] += 3;
            append(cage, make_box(low, low + size));
        }
    }
    check_count_in_any_pose(cage, 3 * 16 * 3 - 64 + 1); // edges − vertices + 1, as for any graph
}

TEST_CASE("a hole counts only if a straight line passes through it") {
    const auto in_open_box = [](Soup soup, std::size_t faces_removed) {
        Soup box = make_box(Vec3{-2}, Vec3{2});
        const auto lies_at = [&](const Triangle& corners, double y) {
            return std::ranges::all_of(corners, [&](Index vertex) { return box.positions[vertex].y == y; });
        };
        std::erase_if(box.triangles,
                      [&](const Triangle& t) { return lies_at(t, -2) || (faces_removed == 2 && lies_at(t, 2)); });
        box.parts.clear();
        box.appearance = {};
        append(soup, box);
        return soup;
    };
    const Soup ring = make_torus(1, 0.3, 24, 12);
    check_count_in_any_pose(in_open_box(ring, 1), 0);
    check_count_in_any_pose(in_open_box(ring, 2), 2); // through the ring, and past it

    Soup both = in_open_box(ring, 1);
    append(both, translated(ring, {4, 0, 0}));
    const Openings openings = openings_of(both, OpeningDetail::places);
    CHECK(openings.count == 1);
    REQUIRE(openings.places.size() == 1);
    CHECK(distance(openings.places[0].center, Vec3(4, 0, 0)) < 0.2);
}

TEST_CASE("a pipe that lies askew to the rest is looked through") {
    const std::array<Vec2, 2> profile{Vec2(0.15, -0.5), Vec2(0.15, 0.5)};
    Soup soup = rotated(make_lathe(profile, 16), {1, 0.3, 2}, 0.9);
    append(soup, make_box({1, -1, -0.6}, {2, 1, 0.6}));
    check_count_in_any_pose(soup, 1);
}

TEST_CASE("a quad has the holes that are cut in its texture") {
    for (const int side : {0, 1, 3, 6}) {
        check_count_in_any_pose(card(perforated(side)), side * side, side * side);
    }
}

TEST_CASE("the alpha mode and the cutoff decide what is cut out") {
    Material material = perforated(2, 100);
    CHECK(openings_of(card(material)).count == 4);
    material.alpha_mode = AlphaMode::blend;
    CHECK(openings_of(card(material)).count == 4);
    material.alpha_cutoff = 0.3F;
    CHECK(openings_of(card(material)).count == 0);
    material.base_color.a = 0.5F;
    CHECK(openings_of(card(material)).count == 4);
    material.alpha_mode = AlphaMode::opaque;
    CHECK(openings_of(card(material)).count == 0);
}

TEST_CASE("a texture repeats or mirrors or clamps") {
    Material material = perforated(1);
    CHECK(openings_of(card(material, -1, 2)).count == 9);
    material.wrap_u = Wrap::mirror;
    CHECK(openings_of(card(material, -1, 2)).count == 9);
    material.wrap_v = Wrap::clamp;
    CHECK(openings_of(card(material, -1, 2)).count == 3);
}

TEST_CASE("openings are found where they are and with their cause") {
    Soup soup = card(perforated(1));
    append(soup, translated(ladder(3), {2, 0, 0}));
    soup.uvs.resize(soup.triangles.size());
    const Openings openings = openings_of(soup, OpeningDetail::places);
    CHECK(openings.from_materials == 1);
    REQUIRE(openings.places.size() == 3);
    double heights = 0;
    for (const Opening& place : openings.places) {
        const bool cut = place.cause == OpeningCause::material;
        const Vec3 expected = cut ? Vec3{0.5, 0.5, 0} : Vec3{2, place.center.y < 0.6 ? 0.45 : 0.75, 0};
        heights += expected.y;
        CHECK(distance(place.center, expected) < 0.04);
        CHECK(std::abs(place.axis.z) > 0.98);
        CHECK(std::abs(place.radius - (cut ? 0.25 : 0.13)) < 0.025);
        CHECK(std::abs(bounding_box(place.rim).size().x - (cut ? 0.5 : 0.44)) < 0.09);
    }
    CHECK(heights == doctest::Approx(0.5 + 0.45 + 0.75));
}

TEST_CASE("the openings of a railing are found in its plane, though a floor meets it") {
    for (const double bar_width : {0.035, 0.05}) {
        Soup soup = make_box({0, 0, 0}, {1, 0.001, 0.3});
        for (const double z : {0.0, 0.3}) {
            append(soup, make_box({0, 0.12, z}, {1, 0.25, z + 0.001}));
            for (int bar = 0; bar <= 10; ++bar) {
                append(soup, make_box({0.094 * bar, 0, z}, {0.094 * bar + bar_width, 0.22, z + 0.001}));
            }
        }
        const Openings openings = openings_of(soup, OpeningDetail::places);
        CHECK(openings.places.size() == 20);
        for (const Opening& place : openings.places) {
            CHECK(std::abs(place.axis.z) > 0.98);
            CHECK(std::abs(place.center.y - 0.06) < 0.02);
        }
    }
}

TEST_CASE("the calls that take a mesh alone find nothing in a point cloud or an empty mesh") {
    for (const Mesh& mesh : {Mesh{}, weld({.positions = make_torus(1, 0.3, 24, 12).positions})}) {
        CHECK(find_openings(mesh).count == 0);
        CHECK(find_loops(mesh).loops.empty());
        CHECK(!find_near_seam(mesh));
        CHECK(foliage_share(mesh) == 0);
    }
}

TEST_CASE("the calls that take a mesh alone can be cancelled") {
    const Mesh ring = weld(make_torus(1, 0.3, 24, 12));
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(find_openings(ring, OpeningDetail::count, &progress), Cancelled);
    CHECK_THROWS_AS(find_loops(ring, &progress), Cancelled);
    CHECK_THROWS_AS(find_near_seam(ring, &progress), Cancelled);
}
