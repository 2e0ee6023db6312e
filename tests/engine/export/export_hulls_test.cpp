#include "engine/export/export_hulls.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/generate.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using doctest::Approx;
using Names = std::vector<std::string>;

TEST_CASE("each connected part gets a hull and flat ones are noted") {
    Soup soup = make_box({0, 0, 0}, {1, 2, 3});
    soup.positions.insert(soup.positions.end(), {{5, 0, 0}, {8, 0, 0}, {5, 4, 0}});
    soup.triangles.push_back({8, 9, 10});
    const CollisionHulls result = collision_hulls(weld(soup), {.scope = HullScope::per_part});
    REQUIRE(result.hulls.size() == 2);
    CHECK(result.hulls[0].thickness == 0);
    CHECK(result.volume == Approx(6 + 6 * 0.01));
    CHECK(result.vertices == 8 + 6);
    CHECK(result.notes == Names{"1 flat part was given a thickness of 0.01 m"});
}

TEST_CASE("an engine's whole budget is used and never passed") {
    const Mesh ball = weld({.positions = make_cloud({CloudShape::sphere, 600, 1})});
    const auto hull_for = [&](GameEngine engine) { return collision_hulls(ball, {.engine = engine}).hulls.at(0); };
    CHECK(hull_for(GameEngine::unity).triangles.size() == 254);
    CHECK(hull_for(GameEngine::physx).faces >= 250);
    CHECK(hull_for(GameEngine::physx).faces <= 255);
    CHECK(hull_for(GameEngine::jolt).vertices.size() == 256);

    const CollisionHulls capped = collision_hulls(ball, {.max_vertices = 500, .engine = GameEngine::jolt});
    CHECK(capped.vertices == 256);
    CHECK(capped.notes.size() == 1);

    // A prism has few faces for its vertices, so PhysX takes it whole.
    const Mesh prism = weld(make_lathe(std::array{Vec2(1, 0), Vec2(1, 1)}, 120));
    CHECK(collision_hulls(prism, {.engine = GameEngine::physx}).vertices == 240);
}
