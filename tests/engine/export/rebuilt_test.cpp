#include "engine/io/load.hpp"
#include "tests/engine/export/gate.hpp"
#include "tests/engine/export/peer.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;

namespace {

Soup two_boxes() {
    Soup soup;
    append(soup, make_box({1, 2, 3}, {2, 4, 6}), "crate");
    append(soup, make_box({5, 2, 3}, {7, 4, 5}), "crate");
    return soup;
}

/// Exports a hull for each part, and reads the file back.
Soup round_trip(const Soup& soup, std::optional<GameEngine> engine, SceneFormat format, const char* file = "mesh.obj") {
    const TempFolder folder;
    const HullRequest request{.scope = HullScope::per_part, .engine = engine, .format = format};
    return load_file(folder.write(std::string("hulls") + scene_extensions.at(static_cast<std::size_t>(format)),
                                  exported(soup, request, file).bytes));
}

Names names_in(const Soup& soup) {
    Names names;
    for (const Part& part : soup.parts) {
        names.push_back(part.name);
    }
    return names;
}

} // namespace

TEST_CASE("nodes have the names that the engines look for") {
    CHECK(names_in(round_trip(two_boxes(), GameEngine::unreal, SceneFormat::fbx)) ==
          Names{"crate", "UCX_crate_00", "UCX_crate_01"});
    CHECK(names_in(round_trip(two_boxes(), GameEngine::jolt, SceneFormat::obj)) ==
          Names{"crate_hull_00", "crate_hull_01"});
    CHECK(names_in(round_trip(two_boxes(), GameEngine::godot, SceneFormat::glb)).back() == "crate_hull_01-convcolonly");

    const Soup unnamed = round_trip(make_box(Vec3(0), Vec3(1)), std::nullopt, SceneFormat::fbx, "props/old well.STL");
    CHECK(names_in(unnamed) == Names{"old_well_hull_00"});
    CHECK(unnamed.up == UpAxis::z);
    CHECK(portable_name("é\"\n::\xff") == "é_____");
}

TEST_CASE("a primitive goes by its shape, and a box has its triangles side by side as Unreal needs") {
    const Soup soup = make_box(Vec3(-1), Vec3(1));
    const Outline outline = find_outline(soup);
    const std::vector<Index> members{0};
    CollisionHulls hulls = collision_hulls(weld(soup), {});
    std::ranges::sort(hulls.hulls[0].triangles); // which mixes the sides
    hulls.hulls.resize(4, hulls.hulls[0]);
    hulls.roles = {{0, FittedBox{Vec3(0), {Vec3(1, 0, 0), {0, 1, 0}, {0, 0, 1}}, Vec3(1)}},
                   {0, Sphere{}},
                   {0, FittedCapsule{}},
                   {}};
    const auto written = [&](const HullRequest& request) {
        const Original original{{soup, outline, members}, "a.obj"};
        return read_by_peer(collision_file(original, request, hulls, FileContent::with_render_mesh, {}).bytes,
                            request.format);
    };
    CHECK(written(for_unreal).names() == Names{"UBX_a_00", "UCP_a_02", "UCX_a_03", "USP_a_01", "a"});
    CHECK(written({.format = SceneFormat::glb}).names() ==
          Names{"a_box_00", "a_capsule_02", "a_hull_03", "a_sphere_01"});
    const std::vector<Vec3> corners = written(for_unreal).nodes.at("UBX_a_00").positions;
    REQUIRE(corners.size() == 36);
    for (std::size_t side = 0; side < 6; ++side) {
        const Vec3 size = bounding_box(std::span(corners).subspan(6 * side, 6)).size();
        CHECK(size.x * size.y * size.z == 0);
    }
}

TEST_CASE("every format puts the hull where the mesh is") {
    Soup boxes = two_boxes();
    boxes.metres_per_unit = 0.001;
    boxes.up = UpAxis::z;
    const auto box_in = [&](SceneFormat format) {
        const Soup soup = round_trip(boxes, std::nullopt, format);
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
    for (const std::optional<GameEngine> engine : {std::optional<GameEngine>(), {GameEngine::godot}}) {
        const Aabb box = bounding_box(round_trip(make_box(corner, corner + 0.3), engine, SceneFormat::glb).positions);
        CHECK(distance(box.min, corner) + distance(box.max, corner + 0.3) < 1e-6);
    }
    CHECK_THROWS_AS(round_trip(make_box(Vec3(0), Vec3(1e50)), std::nullopt, SceneFormat::stl), Error);
}

TEST_CASE("the render mesh keeps its normals, colours, UV sets and base texture") {
    Material leaf = perforated(2);
    leaf.name = "leaf";
    Soup soup = card(leaf, 0.25F, 0.5F);
    const glm::vec3 normal(0.6F, 0, 0.8F);
    const glm::u8vec4 color(255, 188, 0, 255); // half as bright as white, in the middle
    const glm::vec2 uv(0.25F, 0.125F);
    soup.appearance = {.normals = {2, {normal, normal, normal}},
                       .colors = {2, {color, color, color}},
                       .further_uvs = {std::vector<TriangleUvs>(2, {uv, uv, uv})}};
    for (const HullRequest& request : {for_godot, for_unreal}) {
        const MadeFile file = exported(soup, request);
        const PeerScene scene = read_by_peer(file.bytes, request.format);
        const PeerNode& mesh =
            std::ranges::find_if(scene.nodes, [](const auto& node) { return node.second.parent.empty(); })->second;
        CHECK(distance(mesh.normals.at(0), Vec3(normal)) < 1e-6);
        CHECK(mesh.colors.at(0).g == Approx(request == for_godot ? 0.503 : 188 / 255.0).epsilon(1e-3));
        CHECK(mesh.uv_sets.at(1).at(0) == Vec2(0.25, 0.875));
        CHECK(!mesh.texture.empty());
        CHECK(file.notes.empty());

        const TempFolder folder;
        const Soup read = load_file(folder.write(request == for_godot ? "a.glb" : "a.fbx", file.bytes));
        CHECK(read.uvs.at(1) == soup.uvs[1]);
        const Material& material = read.materials.at(read.parts[0].material);
        CHECK(material.name == "leaf");
        CHECK(material.texture->rgba == leaf.texture->rgba);
    }
}

TEST_CASE("triangles that lie back to back have their own vertices in an FBX") {
    const Soup card{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}, {0, 2, 1}}};
    std::string corners;
    io::append_bytes(corners, std::array{0, 1, ~2, 3, 4, ~5});
    CHECK(exported(card, for_unreal).bytes.find(corners) != std::string::npos);
}

TEST_CASE("a mesh without normals gets flat ones") {
    const PeerNode cube =
        read_by_peer(exported(make_box(Vec3(-1), Vec3(1)), for_godot).bytes, SceneFormat::glb).nodes.at("mesh");
    REQUIRE(cube.normals.size() == 24);
    for (std::size_t vertex = 0; vertex < 24; ++vertex) {
        CHECK(dot(cube.normals[vertex], cube.positions[vertex]) == 1);
    }
}

TEST_CASE("across formats the objects keep their parents and pivots, and what is dropped is named") {
    const TempFolder folder;
    const MadeFile file = exported(write_gate(folder), for_unreal);
    CHECK(file.notes == Names{"dropped maps other than the base colour's, animations and custom data; a whole glTF "
                              "written as .glb, or FBX as .fbx, keeps everything"});
    const std::string back =
        exported(folder.write("gate.fbx", file.bytes), {.engine = GameEngine::unreal, .format = SceneFormat::glb})
            .bytes;
    for (const auto& [scene, unit] :
         {std::pair{read_by_peer(file.bytes, SceneFormat::fbx), 100.0}, {read_by_peer(back, SceneFormat::glb), 1.0}}) {
        CHECK(scene.names() ==
              Names{"Gate", "Left", "Right", "SOCKET_Lamp", "UCX_Left_00", "UCX_Right_00", "UCX_Wall_00", "Wall"});
        CHECK(scene.nodes.at("Left").parent == "Gate");
        CHECK(scene.nodes.at("UCX_Left_00").parent == "Left");
        CHECK(distance(scene.nodes.at("Right").origin, unit * Vec3(14, 0, 5)) < 1e-5 * unit);
        CHECK(distance(scene.nodes.at("SOCKET_Lamp").origin, unit * Vec3(12, 4, 0)) < 1e-5 * unit);
        for (const char* name : {"Left", "UCX_Left_00"}) {
            check_box(scene.nodes.at(name), unit * Vec3(10, 0, 3), unit * Vec3(11, 3, 5));
        }
        for (const char* name : {"Right", "UCX_Right_00"}) {
            check_box(scene.nodes.at(name), unit * Vec3(12, 0, 5), unit * Vec3(14, 3, 6));
            CHECK(scene.nodes.at(name).own_volume == Approx(6 * unit * unit * unit));
        }
    }
}

TEST_CASE("hulls alone keep their objects as empty nodes, and OBJ has each instance in its place") {
    const TempFolder folder;
    const PeerScene nested =
        read_by_peer(exported(write_gate(folder), for_godot, FileContent::hulls_only).bytes, SceneFormat::glb);
    CHECK(nested.nodes.at("Left").positions.empty());
    CHECK(nested.embedded_images == 0);
    check_box(nested.nodes.at("Left_hull_00-convcolonly"), {10, 0, 3}, {11, 3, 5});

    const PeerScene flat = read_by_peer(
        exported(write_gate(folder), {.engine = GameEngine::unreal}, FileContent::hulls_only).bytes, SceneFormat::obj);
    check_box(flat.nodes.at("UCX_Right_00"), {12, 0, 5}, {14, 3, 6});
    CHECK(flat.nodes.at("UCX_Right_00").own_volume == Approx(6));
    CHECK(!flat.nodes.contains("Right"));
}

TEST_CASE("objects of one name are told apart, since Unreal finds hulls by name") {
    const TempFolder folder;
    nlohmann::json root = gate();
    root["nodes"][2]["name"] = root["nodes"][3]["name"] = "a door";
    const PeerScene scene = read_by_peer(exported(write_gate(folder, root), for_unreal).bytes, SceneFormat::fbx);
    CHECK(scene.nodes.at("UCX_a_door_00").parent == "a_door");
    CHECK(scene.nodes.at("UCX_a_door_2_00").parent == "a_door_2");
}
