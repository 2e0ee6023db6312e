#include "engine/export/export_hulls.hpp"
#include "engine/io/load.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/shapes/bounds.hpp"
#include "tests/support/cards.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using Names = std::vector<std::string>;

namespace {

Mesh two_boxes() {
    Soup soup;
    append(soup, make_box({1, 2, 3}, {2, 4, 6}), "crate");
    append(soup, make_box({5, 2, 3}, {7, 4, 5}), "crate");
    return weld(soup);
}

/// Exports a hull for each part, and reads the file back.
Soup round_trip(const Mesh& mesh, const MeshOrigin& origin, std::optional<GameEngine> engine, SceneFormat format) {
    const CollisionHulls result = collision_hulls(mesh, {.scope = HullScope::per_part, .engine = engine});
    const TempFolder folder;
    return load_file(folder.write(std::string("hulls") + scene_extensions.at(static_cast<std::size_t>(format)),
                                  hulls_file(mesh, origin, result.hulls, engine, format)));
}

Names names_in(const Soup& soup) {
    Names names;
    for (const Part& part : soup.parts) {
        names.push_back(part.name);
    }
    return names;
}

} // namespace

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

TEST_CASE("nodes have the names that the engines look for") {
    const Mesh mesh = two_boxes();
    const MeshOrigin origin = origin_of(mesh, "props/other.obj", 1);
    CHECK(names_in(round_trip(mesh, origin, GameEngine::unreal, SceneFormat::fbx)) ==
          Names{"crate", "UCX_crate_00", "UCX_crate_01"});
    CHECK(names_in(round_trip(mesh, origin, GameEngine::jolt, SceneFormat::obj)) ==
          Names{"crate_hull_00", "crate_hull_01"});
    CHECK(names_in(round_trip(mesh, origin, GameEngine::godot, SceneFormat::glb)).back() ==
          "crate_hull_01-convcolonly");

    const Mesh unnamed = weld(make_box({0, 0, 0}, {1, 1, 1}));
    CHECK(origin_of(unnamed, "props/old well.stl", 1).name == "old_well");
    CHECK(origin_of(unnamed, "props/old well.STL", 1).up == UpAxis::z);
    CHECK(portable_name("é\"\n::\xff") == "é_____");
}

TEST_CASE("every format puts the hull where the mesh is") {
    const MeshOrigin origin{"crate", 0.001, UpAxis::z};
    const auto box_in = [&](SceneFormat format) {
        const Soup soup = round_trip(two_boxes(), origin, std::nullopt, format);
        CHECK(soup.triangles.size() == 24);
        CHECK(soup.up.value_or(UpAxis::z) == (format == SceneFormat::glb ? UpAxis::y : UpAxis::z));
        const Aabb box = bounding_box(soup.positions);
        const double millimetres = 1000 * soup.metres_per_unit.value_or(0.001);
        return Aabb{box.min * millimetres, box.max * millimetres};
    };
    for (const SceneFormat format : {SceneFormat::obj, SceneFormat::stl, SceneFormat::fbx}) {
        CHECK(distance(box_in(format).min, Vec3(1, 2, 3)) < 1e-5);
        CHECK(distance(box_in(format).max, Vec3(7, 4, 6)) < 1e-5);
    }
    CHECK(distance(box_in(SceneFormat::glb).min, Vec3(1, 3, -4)) < 1e-5);
    CHECK(distance(box_in(SceneFormat::glb).max, Vec3(7, 6, -2)) < 1e-5);
}

TEST_CASE("a GLB keeps a shape at map coordinates and refuses what floats cannot hold") {
    const Vec3 corner(500'000.125, 20, 5'000'000.125);
    const Soup read = round_trip(weld(make_box(corner, corner + 0.3)), {"far"}, std::nullopt, SceneFormat::glb);
    CHECK(distance(bounding_box(read.positions).min, corner) < 1e-6);
    CHECK_THROWS_AS(round_trip(weld(make_box(Vec3(0), Vec3(1e50))), {"vast"}, std::nullopt, SceneFormat::stl), Error);
}

TEST_CASE("the render mesh keeps its UVs and its material") {
    Material leaf = perforated(2);
    leaf.name = "leaf";
    const Mesh mesh = weld(card(leaf, 0.25F, 0.5F));
    for (const SceneFormat format : {SceneFormat::glb, SceneFormat::fbx}) {
        const Soup read = round_trip(mesh, {"card"}, GameEngine::godot, format);
        CHECK(read.parts.at(0).triangle_count == 2);
        CHECK(read.uvs.at(1) == mesh.uvs[1]);
        const Material& material = read.materials.at(read.parts[0].material);
        CHECK(material.name == "leaf");
        CHECK((format == SceneFormat::fbx || material.texture->rgba == leaf.texture->rgba));
    }
}
