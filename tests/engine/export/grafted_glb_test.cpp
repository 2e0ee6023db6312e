#include "engine/io/load.hpp"
#include "tests/engine/export/gate.hpp"
#include "tests/engine/export/peer.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using nlohmann::json;

namespace {

json json_of(const std::string& glb) {
    return json::parse(glb.substr(20, io::load<std::uint32_t>(&glb[12])));
}

std::string bytes_of_view(const std::string& glb, std::size_t index) {
    const json view = json_of(glb)["bufferViews"][index];
    return glb.substr(28 + io::load<std::uint32_t>(&glb[12]) + view.value("byteOffset", 0), view["byteLength"]);
}

/// The gate, with a node of that name before the doors. It has a mesh of its own.
json gate_with(const char* name) {
    json root = gate();
    root["meshes"].push_back(root["meshes"][0]);
    root["nodes"].insert(root["nodes"].begin() + 2, json{{"name", name}, {"mesh", 1}});
    root["nodes"][0]["children"] = {1, 2, 3, 4, 5};
    root["animations"][0]["channels"][0]["target"]["node"] = 4;
    return root;
}

} // namespace

TEST_CASE("a glTF written as GLB keeps all that it had, and its side files move in") {
    const TempFolder folder;
    const MadeFile file = exported(write_gate(folder), for_godot);
    CHECK(file.notes.empty());
    const json before = gate();
    json after = json_of(file.bytes);
    for (const char* key : {"asset", "scenes", "materials", "textures", "animations"}) {
        CHECK(after[key] == before[key]);
    }
    for (const int object : {1, 2, 3}) {
        CHECK(after["nodes"][object].erase("children") == 1);
    }
    for (const char* list : {"nodes", "meshes", "accessors"}) {
        CHECK(std::equal(before[list].begin(), before[list].end(), after[list].begin()));
    }
    CHECK(after["buffers"].size() == 1);
    CHECK(bytes_of_view(file.bytes, 0) + bytes_of_view(file.bytes, 1) == contents_of(folder.path() / "cube.bin"));
    CHECK(io::load<glm::vec4>(bytes_of_view(file.bytes, 2).data()) == glm::vec4(0, 4, 0, 5));
    CHECK(bytes_of_view(file.bytes, after["images"][1]["bufferView"]) ==
          contents_of(folder.path() / "maps/oak normal.png"));
    CHECK(!after["images"][1].contains("uri"));
}

TEST_CASE("each object of a glTF holds its own hulls, through scale, mirroring and instances") {
    const TempFolder folder;
    const PeerScene scene = read_by_peer(exported(write_gate(folder), for_godot).bytes, SceneFormat::glb);
    const auto check_hull = [&](const std::string& object, const Vec3& min, const Vec3& max) {
        const PeerNode& hull = scene.nodes.at(object + "_hull_00-convcolonly");
        CHECK(hull.parent == object);
        CHECK(hull.own_volume == Approx(1));
        check_box(hull, min, max);
    };
    check_hull("Wall", {10, 0, 0}, {14, 3, 1});
    check_hull("Left", {10, 0, 3}, {11, 3, 5});
    check_hull("Right", {12, 0, 5}, {14, 3, 6});
    CHECK(scene.meshes == 1 + 2); // the doors share their hull
    CHECK(scene.animations == 1);
}

TEST_CASE("a second export replaces the first one's hulls, and nothing piles up") {
    const TempFolder folder;
    const std::string first = exported(write_gate(folder), for_godot).bytes;
    const MadeFile second = exported(folder.write("first.glb", first), for_godot);
    CHECK((second.bytes == first));
    CHECK(second.notes.at(0).starts_with("replaced the earlier collision 'Wall_hull_00-convcolonly', "));
}

TEST_CASE("earlier collision leaves a glTF, and what refers to later nodes follows them") {
    const TempFolder folder;
    const json after = json_of(exported(write_gate(folder, gate_with("UCX_Wall_00")), for_godot).bytes);
    CHECK(after == json_of(exported(write_gate(folder), for_godot).bytes));
}

TEST_CASE("where an unknown extension may refer to nodes, none changes its index") {
    const TempFolder folder;
    json root = gate_with("UCX_Wall_00");
    root["extensionsUsed"] = {"ACME_hinges"};
    root["extensions"]["ACME_hinges"]["nodes"] = {3, 4};
    const json after = json_of(exported(write_gate(folder, root), for_godot).bytes);
    CHECK(after["extensions"] == root["extensions"]);
    CHECK(after["nodes"][2] == json{{"name", "former_collision"}});
    CHECK(after["nodes"][4]["name"] == "Right");
}

TEST_CASE("a navigation mesh and collision that belongs to no object stay") {
    const TempFolder folder;
    for (const char* name : {"Wall-navmesh", "Barrier-colonly"}) {
        const json root = gate_with(name);
        const MadeFile file = exported(write_gate(folder, root), for_godot);
        CHECK(json_of(file.bytes)["nodes"][2] == root["nodes"][2]);
        CHECK(file.notes.size() == (name[0] == 'B' ? 1 : 0));
    }
}

TEST_CASE("hulls stay outside a LOD group, and below a node that flattens nothing") {
    const TempFolder folder;
    json root = gate();
    root["nodes"].push_back({{"name", "Far"}, {"mesh", 0}});
    root["nodes"][2]["extensions"]["MSFT_lod"]["ids"] = {5};
    root["nodes"][1]["scale"] = {4, 3, 0};
    const std::string first = exported(write_gate(folder, root), for_godot).bytes;
    const PeerScene scene = read_by_peer(first, SceneFormat::glb);
    CHECK(scene.nodes.at("Left_hull_00-convcolonly").parent == "Gate");
    check_box(scene.nodes.at("Left_hull_00-convcolonly"), {10, 0, 3}, {11, 3, 5});
    check_box(scene.nodes.at("Wall_hull_00-convcolonly"), {10, 0, -0.005}, {14, 3, 0.005});
    CHECK((exported(folder.write("first.glb", first), for_godot).bytes == first));
}

TEST_CASE("each copy that a node draws on the GPU gets a hull") {
    const TempFolder folder;
    json root = gate();
    root["accessors"].push_back(root["accessors"][0]);
    root["nodes"][1]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = 5; // at each corner
    const PeerScene scene = read_by_peer(exported(write_gate(folder, root), for_godot).bytes, SceneFormat::glb);
    PeerNode all;
    for (int copy = 0; copy < 8; ++copy) {
        const Aabb box = scene.nodes.at("Wall_hull_0" + std::to_string(copy) + "-convcolonly").box;
        CHECK(distance(box.size(), Vec3(4, 3, 1)) < 1e-5);
        all.box.add(box.min);
    }
    check_box(all, {10, 0, 0}, {14, 3, 1});
}

TEST_CASE("compressed meshes stay compressed, and read as they did") {
    for (const char* name : {"cases/gltf-draco.glb", "cases/gltf-meshopt.glb", "cases/gltf-quantized.glb"}) {
        const TempFolder folder;
        const std::string first = exported(data_file(name), for_godot).bytes;
        const std::filesystem::path path = folder.write("first.glb", first);
        CHECK(json_of(first)["extensionsRequired"] == json_of(contents_of(data_file(name)))["extensionsRequired"]);
        CHECK(measured_parts(load_file(path)).triangles.size() == load_file(data_file(name)).triangles.size());
        CHECK(bounding_box(measured_parts(load_file(path)).positions).max ==
              bounding_box(load_file(data_file(name)).positions).max);
        CHECK((exported(path, for_godot).bytes == first));
    }
}

TEST_CASE("a missing image keeps its name, and a file that is no image is not taken in") {
    const TempFolder folder;
    const std::filesystem::path input = write_gate(folder);
    folder.write("maps/oak normal.png", "a private letter");
    const MadeFile file = exported(input, for_godot);
    CHECK(json_of(file.bytes)["images"][1] == gate()["images"][1]);
    CHECK(file.bytes.find("private") == std::string::npos);
    CHECK(file.notes.at(0).starts_with("the image 'maps/oak%20normal.png' is missing"));
}
