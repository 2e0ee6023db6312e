#include "tests/engine/decompose/solids.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;

namespace {

CollisionFit fit_of(Soup soup, const Soup& hull) {
    return measure_fit(weld(std::move(soup)), std::array{coarse_hull(hull.positions, {})});
}

} // namespace

TEST_CASE("a sealed doorway has an excess of half its width, however its faces are wound") {
    Soup some_flipped = doorway();
    for (std::size_t triangle = 0; triangle < some_flipped.triangles.size(); triangle += 7) {
        std::swap(some_flipped.triangles[triangle][0], some_flipped.triangles[triangle][1]);
    }
    for (const Soup& wall : {doorway(), inside_out(doorway()), some_flipped}) {
        const CollisionFit fit = fit_of(wall, doorway());
        CHECK(fit.excess.distance == Approx(1).epsilon(0.01));
        CHECK(fit.excess.from.x == Approx(3).epsilon(0.01));
        CHECK(fit.miss.distance == 0);
    }
}

TEST_CASE("a filled room counts for its middle and not its door, and a closed cavity for nothing") {
    CHECK(fit_of(hall(), hall()).excess.distance == Approx(2.5).epsilon(0.1));
    const Soup block = make_box(Vec3(0), Vec3(9));
    CHECK(fit_of(together({block, inside_out(make_box(Vec3(1), Vec3(8)))}), block).error() == 0);
}

TEST_CASE("the excess of a torus's hull is at the middle of its lid") {
    const Soup torus = make_torus(3, 1, 128, 64);
    CHECK(fit_of(torus, torus).excess.distance == Approx(std::sqrt(10.0) - 1).epsilon(0.01));
}

TEST_CASE("a box that is too large has excess at its corners, and one that is too small misses the mesh's") {
    const Soup small = make_box(Vec3(-1), Vec3(1));
    const Soup large = make_box(Vec3(-3), Vec3(3));
    CHECK(fit_of(small, large).excess.distance == Approx(2 * std::numbers::sqrt3).epsilon(0.01));
    CHECK(fit_of(small, large).miss.distance == 0);
    CHECK(fit_of(large, small).excess.distance == 0);
    CHECK(fit_of(large, small).miss.distance == Approx(2 * std::numbers::sqrt3).epsilon(0.01));
}

TEST_CASE("a gap between two hulls is missed, though every vertex is covered") {
    const std::array hulls{coarse_hull(make_box(Vec3(0), {3, 1, 1}).positions, {}),
                           coarse_hull(make_box({4, 0, 0}, {9, 1, 1}).positions, {})};
    const Mesh bar = weld(make_box(Vec3(0), {9, 1, 1}));
    const FitMap map = map_fit(bar, hulls);
    CHECK(map.fit.miss.distance == Approx(0.5).epsilon(0.01));
    CHECK(map.excess.empty());
    REQUIRE(!map.miss.empty());
    for (const Misfit& patch : map.miss) {
        const double x = (patch.corners[0].x + patch.corners[1].x + patch.corners[2].x) / 3;
        CHECK(patch.distance == Approx(std::min(x - 3, 4 - x)));
    }
}

TEST_CASE("overlapping parts and the lid of an opening are no excess") {
    const Soup whole = make_box(Vec3(0), Vec3(4));
    CHECK(fit_of(together({make_box(Vec3(0), {3, 4, 4}), make_box({1, 0, 0}, Vec3(4))}), whole).error() == 0);
    CHECK(fit_of(bottomless(whole), whole).error() == 0);
    CHECK(fit_of(inside_out(bottomless(whole)), whole).error() == 0);
}

TEST_CASE("the mouth of a pipe is outside its solid") {
    const Soup pipe = make_lathe(std::array{Vec2(1, 0), Vec2(1, 1)}, 96);
    CHECK(fit_of(pipe, pipe).excess.distance == Approx(1).epsilon(0.01));
}

TEST_CASE("plain and per-part hulls of a mesh have a fit, and those of a cloud have none") {
    for (const HullScope scope : {HullScope::whole, HullScope::per_part}) {
        const CollisionHulls hulls = collision_hulls(weld(doorway()), {.scope = scope});
        CHECK(hulls.fit.value().excess.distance == Approx(1).epsilon(0.01));
    }
    CHECK(!decomposed({.positions = doorway().positions}).fit);
}
