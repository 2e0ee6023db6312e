#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// A tetrahedron of volume 1, its indices, and one sparse index with its value.
const std::string data = bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3}) +
                         bytes_of<std::uint16_t>({0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3, 3, 0}) +
                         bytes_of<float>({0, 0, 6}) + bytes_of<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});

const std::string tetrahedron = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}],
"meshes": [{"name": "tip", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
              {"bufferView": 0, "byteOffset": 48, "componentType": 5123, "type": "SCALAR", "count": 12},
              {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 6},
              {"componentType": 5121, "type": "VEC4", "count": 5},
              {"bufferView": 0, "byteOffset": 88, "componentType": 5126, "type": "VEC4", "count": 4}],
"bufferViews": [{"buffer": 0, "byteLength": 152}], "buffers": [{"byteLength": 152}]})";

std::string glb(std::string json, const std::string& binary = data) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return bytes_of({static_cast<std::uint32_t>(value)}); };
    return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
           word(binary.size()) + std::string("BIN\0", 4) + binary;
}

std::string with(std::string_view from, std::string_view to) {
    return glb(replaced(tetrahedron, from, to));
}

std::string with_nodes(std::string_view nodes) {
    return with(R"({"mesh": 0})", nodes);
}

/// Each node has the next as its child, `copies` times over.
std::string chain(int length, int copies) {
    std::string nodes;
    for (int i = 1; i < length; ++i) {
        nodes += R"({"children": [)" + std::to_string(i) + (copies == 2 ? "," + std::to_string(i) : "") + "]},";
    }
    return with_nodes(nodes + R"({"mesh": 0})");
}

} // namespace

TEST_CASE("a glTF states its unit and its up axis and names its parts") {
    const Soup soup = load("a", glb(tetrahedron));
    CHECK(volume_of(soup) == 1);
    CHECK(soup.metres_per_unit == 1);
    CHECK(soup.up == UpAxis::y);
    CHECK(soup.parts.at(0).name == "tip");
}

TEST_CASE("nodes place their meshes") {
    const Soup turned = load("a.glb", with_nodes(R"({"translation": [10, 0, 0], "children": [1]},
        {"mesh": 0, "rotation": [0, 0, 0.70710678, 0.70710678], "scale": [2, 1, 1]}, {"mesh": 0})"));
    CHECK(turned.positions == Points{{10, 0, 0}, {10, 2, 0}, {8, 0, 0}, {10, 0, 3}});
    const Soup mirrored = load("a.glb", with_nodes(R"({"mesh": 0, "children": [1]},
        {"mesh": 0, "matrix": [-2,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1]})"));
    CHECK(volume_of(mirrored) == 3);
    const Soup copies = load("a.glb", with_nodes(R"({"mesh": 0,
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})"));
    CHECK(volume_of(copies) == 4);
    CHECK(copies.positions.back() == Vec3(0, 0, 6));
    CHECK(volume_of(load("a.glb", with(R"("scenes": [{"nodes": [0]}],)", ""))) == 1);
}

TEST_CASE("a glTF's tree has its names and what is hidden") {
    const std::string json = replaced(tetrahedron, R"({"mesh": 0})", R"({"children": [2, 1], "scale": [2, 2, 2]},
        {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}},
        {"name": "own", "mesh": 0, "scale": [1, 3, 1], "extensions": {"KHR_node_visibility": {"visible": true}}})");
    const Soup soup =
        load("a.glb", glb(replaced(json, R"("scenes")", R"("extensionsRequired": ["KHR_node_visibility"], "scenes")")));
    CHECK(tree_of(soup) == "node 0 node 0/own=4 node 0/tip:hidden=4");
    CHECK(soup.nodes.at(0).mesh == no_index);
    CHECK(soup.nodes.at(1).mesh == soup.nodes.at(2).mesh);
    CHECK(soup.nodes.at(1).basis == glm::mat3(2, 0, 0, 0, 6, 0, 0, 0, 2));
    CHECK(load("a.glb", with(R"("indices": 1)", R"("mode": 0)")).nodes.empty());
}

TEST_CASE("a glTF's copies share a mesh unless they are posed differently") {
    const Soup copies = load("a.glb", with_nodes(R"({"name": "a", "mesh": 0,
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 0}}}})"));
    CHECK(tree_of(copies) == "a a/a=4 a/a=4 a/a=4 a/a=4");
    CHECK(copies.nodes.at(1).mesh == copies.nodes.at(4).mesh);
    CHECK(copies.nodes.at(4).basis[2][2] == 3);
    const Soup posed = load("a.glb", with_nodes(R"({"mesh": 0, "children": [1]}, {"mesh": 0, "weights": [1]})"));
    CHECK(posed.nodes.at(0).mesh != posed.nodes.at(1).mesh);
}

TEST_CASE("a glTF's further levels are read once and in order") {
    const std::string json =
        replaced(tetrahedron, R"({"mesh": 0})",
                 R"({"name": "a", "mesh": 0, "scale": [2, 1, 1], "extensions": {"MSFT_lod": {"ids": [2, 1]}}},
           {"name": "c", "children": [3]}, {"name": "b", "mesh": 0}, {"name": "d", "mesh": 0})");
    const std::string scenes = R"("scenes": [{"nodes": [0]}],)";
    for (const std::string& variant : {json, replaced(json, scenes, ""), replaced(json, "[0]}]", "[2, 0, 1]}]"),
                                       replaced(json, "[2, 1]}", R"([0, 2, -1, 9, "3", 1]})"),
                                       replaced(json, scenes, scenes + R"("extensionsRequired": ["MSFT_lod"],)")}) {
        const Soup soup = load("a.glb", glb(variant));
        CHECK(tree_of(soup) == "a:levels a/a=4 a/b=4 a/c a/c/d=4");
        CHECK(volume_of(soup) == 4); // a level takes the place of the first, and not its scale
    }
    check_refused("a.glb", glb(replaced(json, "[3]", "[0]")), "levels of nested nodes");
}

TEST_CASE("joints and morph weights give the pose at rest") {
    std::string skinned = replaced(tetrahedron, R"("POSITION": 0)", R"("POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4)");
    skinned = replaced(skinned, R"({"mesh": 0}])", R"({"children": [1, 2]}, {"mesh": 0, "skin": 0, "scale": [9, 9, 9]},
        {"scale": [2, 1, 1]}], "skins": [{"joints": [2]}])");
    CHECK(volume_of(load("a.glb", glb(skinned))) == 2);
    const std::string mirrored = replaced(skinned, "[1, 2]}", R"([1, 2], "scale": [-1, 1, 1]})");
    CHECK(volume_of(load("a.glb", glb(mirrored))) == 2); // it still faces outwards
    CHECK(volume_of(load("a.glb", with(R"("indices": 1}])",
                                       R"("indices": 1, "targets": [{"POSITION": 0}]}], "weights": [1])"))) == 8);
}

TEST_CASE("a glTF's normals are posed and placed with its mesh") {
    // The normals are the positions, so the last is +z. The weights, all (1, 0, 0, 0), serve as its offsets.
    const std::string json =
        replaced(replaced(tetrahedron, R"("POSITION": 0)", R"("POSITION": 0, "NORMAL": 0)"), R"("count": 4}],)",
                 R"("count": 4}, {"bufferView": 1, "componentType": 5126, "type": "VEC3", "count": 4}],)");
    const auto last_normal = [](const std::string& text) {
        const Soup soup = load(
            "a.glb",
            glb(replaced(text, R"(152}], "buffers")",
                         R"(152}, {"buffer": 0, "byteOffset": 88, "byteLength": 64, "byteStride": 16}], "buffers")")));
        return Vec3(
            soup.appearance.normals.at(3)[std::ranges::find(soup.triangles.at(3), 3U) - soup.triangles.at(3).begin()]);
    };
    CHECK(last_normal(json) == Vec3(0, 0, 1));
    const std::string morphed =
        replaced(json, R"("indices": 1}])", R"("indices": 1, "targets": [{"NORMAL": 5}]}], "weights": [4])");
    CHECK(distance(last_normal(morphed), Vec3(0.8, 0, 0.6)) < 1e-6);
    const std::string mirrored = replaced(morphed, R"({"mesh": 0})", R"({"mesh": 0, "scale": [-4, 1, 3]})");
    CHECK(distance(last_normal(mirrored), normalize(Vec3(-1, 0, 1))) < 1e-6);
    std::string skinned = replaced(morphed, R"("POSITION": 0)", R"("POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4)");
    skinned = replaced(skinned, R"({"mesh": 0}])", R"({"children": [1, 2]}, {"mesh": 0, "skin": 0, "scale": [9, 1, 1]},
        {"scale": [4, 1, 3]}], "skins": [{"joints": [2]}])");
    CHECK(distance(last_normal(skinned), normalize(Vec3(1, 0, 1))) < 1e-6);
}

TEST_CASE("a glTF's colours become sRGB and its further UV sets are kept") {
    const std::string json =
        replaced(tetrahedron, R"("indices": 1})",
                 R"("indices": 1}, {"attributes": {"POSITION": 0, "COLOR_0": 4, "TEXCOORD_1": 2}, "indices": 1})");
    const Soup soup =
        load("a.glb", glb(json, data.substr(0, 88) + bytes_of<float>({0.5, 0.002F, 2, 0.2F}) + data.substr(104)));
    CHECK(soup.appearance.colors.at(0)[0] == Color(255));
    CHECK(soup.appearance.colors.at(4)[0] ==
          Color(188, 7, 255, 51)); // 1.055 * 0.5^(1 / 2.4) - 0.055, and 12.92 * 0.002
    CHECK(soup.appearance.further_uvs.at(0).at(0)[2] == glm::vec2(0));
    CHECK(soup.appearance.further_uvs.at(0).at(4)[2] == glm::vec2(0, 1));
    CHECK(load("a.glb", with(R"("POSITION": 0)", R"("POSITION": 0, "COLOR_0": 0)")).appearance.colors.at(0)[2] ==
          Color(255, 0, 0, 255));
}

TEST_CASE("normals are unpacked from Draco and meshopt") {
    for (const char* name : {"cases/gltf-draco.glb", "cases/gltf-meshopt.glb"}) {
        // The positions, which are accessor 0 or Draco's attribute 0, are named as the normals too.
        const std::string file = contents_of(data_file(name));
        const std::size_t end = file.find(std::string("BIN\0", 4)) - 4;
        const std::string json = replaced(file.substr(20, end - 20), R"("POSITION":)", R"("NORMAL":0,"POSITION":)");
        const Soup soup = load("a.glb", glb(json, file.substr(end + 8)));
        CHECK(distance(Vec3(soup.appearance.normals.at(9)[1]), normalize(soup.positions[soup.triangles[9][1]])) < 1e-3);
    }
}

TEST_CASE("a glTF's damaged appearance is absent") {
    const Soup soup =
        load("a.glb", with(R"("POSITION": 0)", R"("POSITION": 0, "NORMAL": 9, "COLOR_0": 1, "TEXCOORD_1": 0)"));
    CHECK(soup.appearance.normals.empty());
    CHECK(soup.appearance.colors.empty());
    CHECK(soup.appearance.further_uvs.empty());
}

TEST_CASE("strips and fans and points are read") {
    CHECK(load("a.glb", with(R"("indices": 1)", R"("mode": 5)")).triangles == Triangles{{0, 1, 2}, {2, 1, 3}});
    CHECK(load("a.glb", with(R"("indices": 1)", R"("mode": 6)")).triangles == Triangles{{0, 1, 2}, {0, 2, 3}});
    const Soup cloud = load("a.glb", with(R"("indices": 1)", R"("mode": 0)"));
    CHECK(cloud.positions.size() == 4);
    CHECK(cloud.triangles.empty());
}

TEST_CASE("a component type may be written with a decimal point") {
    CHECK(load("a.glb", with("5123", "5123.0")).triangles.size() == 4);
}

TEST_CASE("sparse and normalized accessors are read") {
    CHECK(volume_of(load("a.glb", with(R"("VEC3", "count": 4)", R"("VEC3", "count": 4.0, "sparse": {"count": 1,
        "indices": {"bufferView": 0, "byteOffset": 72, "componentType": 5123}, "values": {"bufferView": 0, "byteOffset": 76}})"))) ==
          2);
    const Soup soup =
        load("a.glb", with(R"(5126, "type": "VEC3")", R"(5123, "type": "VEC3", "byteOffset": 48, "normalized": true)"));
    CHECK(soup.positions.at(0) == Vec3(0, 2.0 / 65535, 1.0 / 65535));
}

TEST_CASE("materials keep their texture and alpha mode and sides") {
    const TempFolder folder;
    const auto image = folder.write("a+b c.tga", tga(4, {1, 2, 3, 4}));
    const auto buffer = folder.write("a.bin", data);
    std::string json = replaced(tetrahedron, R"("POSITION": 0})", R"("POSITION": 0, "TEXCOORD_1": 2}, "material": 0)");
    json = replaced(json, R"("buffers": [{)", R"("images": [{"uri": "a+b%20c.tga"}], "samplers": [{"wrapS": 33648}],
        "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true, "pbrMetallicRoughness": {
            "baseColorFactor": [1, 0.5, 0, 1], "baseColorTexture": {"index": 0, "texCoord": 1,
                "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [1, 2]}}}}}],
        "buffers": [{"uri": "a.bin", )");
    const Soup soup = load_file(folder.write("a.gltf", "\xef\xbb\xbf" + json));
    const Material& material = soup.materials.at(0);
    CHECK(material.texture->rgba == std::vector<std::uint8_t>{3, 2, 1, 4});
    CHECK(material.base_color == glm::vec4(1, 0.5, 0, 1));
    CHECK(material.alpha_mode == AlphaMode::mask);
    CHECK(material.alpha_cutoff == 0.25);
    CHECK(material.two_sided);
    CHECK(material.wrap_u == Wrap::mirror);
    CHECK(soup.uvs.at(0)[2] == glm::vec2(0.5, 2));
    CHECK(soup.side_files == std::vector{buffer, image});
}

TEST_CASE("a material is metal only if its file says so") {
    const auto metalness = [](const std::string& pbr) {
        const std::string json = replaced(tetrahedron, R"("POSITION": 0})", R"("POSITION": 0}, "material": 0)");
        const std::string material = R"("materials": [{"pbrMetallicRoughness": {)" + pbr + R"(}}], "buffers")";
        return load("a.glb", glb(replaced(json, R"("buffers")", material))).materials.at(0).metalness;
    };
    CHECK(metalness(R"("metallicFactor": 1)") == 1);
    CHECK(metalness(R"("metallicFactor": 0.25)") == 0.25);
    CHECK(metalness(R"("roughnessFactor": 1)") == 0);

    const TempFolder folder;
    folder.write("a.mtl", "newmtl steel\nPm 0,75\n");
    const Soup soup =
        load_file(folder.write("a.obj", "mtllib a.mtl\nusemtl steel\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    CHECK(soup.materials.at(0).metalness == doctest::Approx(0.75));
}

TEST_CASE("a buffer may be in a data URI but not on the web") {
    const std::string point =
        R"({"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5120, "type": "VEC3", "count": 1}],
        "bufferViews": [{"buffer": 0, "byteLength": 3}], "buffers": [{"byteLength": 3, "uri": "data:a/b;base64,AQL/"}]})";
    CHECK(load("a.json", point).positions == Points{{1, 2, -1}});
    check_refused("a.gltf", replaced(point, "data:a/b;base64,", "https://example.invalid/"), "not a local file");
    check_refused("a.gltf", replaced(point, "data:a/b;base64,AQL/", null_device), "not a regular file");
    check_refused("a.gltf", replaced(point, "data:a/b;base64,AQL/", "gone.bin"), "'gone.bin' was not found");
}

TEST_CASE("sound glTF that tinygltf refuses or misreads is read") {
    CHECK(volume_of(load("a.glb", with(R"("byteOffset": 48)", R"("byteOffset": 4.8e1)"))) == 1);
    CHECK(volume_of(load("a.glb", with(R"("name": "tip")", R"("extras": {"count": "a \"few\" [", "mode": 0.5})"))) ==
          1);
    CHECK(volume_of(load("a.glb", with(R"("indices": 1)", R"("indices": 1, "material": null)"))) == 1);
    CHECK(volume_of(load("a.glb", glb(tetrahedron, data + "ab"))) == 1); // the last chunk is not padded
    CHECK(load("a.glb", with("tip", "t\xe4p")).parts.at(0).name == "t\ufffdp");
    const TempFolder folder;
    folder.write("a+b.bin", data + "more than the buffer's length");
    const std::string json = replaced(tetrahedron, R"("buffers": [{)", R"("buffers": [{"uri": "a+b.bin", )");
    CHECK(volume_of(load_file(folder.write("a.gltf", json))) == 1);
}

TEST_CASE("a damaged or lying glTF is refused") {
    const std::string whole = glb(tetrahedron);
    check_refused("a.glb", whole.substr(0, whole.size() - 1), "cut off at byte offset");
    check_refused("a.gltf", tetrahedron.substr(0, 70), "a.gltf:2: the JSON is cut off");
    check_refused("a.glb", with(R"("count": 12)", R"("count": 30000000)"), "accessor 1: its 30000000 elements");
    check_refused("a.glb", with(R"("VEC3", "count": 4)", R"("VEC3", "count": 3)"), "face uses vertex 3");
    check_refused("a.glb", with(R"("indices": 1)", R"("indices": "1")"), "'indices' cannot be");
    check_refused("a.glb", with_nodes(R"({"mesh": 7})"), "mesh 7 is used, but the file has 1");
    check_refused("a.glb", with_nodes(R"({"mesh": 0, "scale": [1, 1]})"), "a transform that takes 3");
    check_refused("a.glb", with_nodes(R"({"mesh": 0, "scale": [null, 1, 1]})"), "'scale' cannot be 'null'");
    check_refused("a.glb", with(R"("byteOffset": 48)", R"("byteOffset": -1)"), "'byteOffset' cannot be");
    check_refused("a.glb", with(R"("byteOffset": 48)", R"("byteOffset": 48.5)"), "'byteOffset' cannot be");
    check_refused("a.glb", with(R"("POSITION": 0)", R"("POSITION": 0, "NORMAL": "0")"), "'attribute' cannot be");
    check_refused("a.gltf", replaced(tetrahedron, R"("nodes": [{)", R"("nodes" [{)"), "line 2");
    check_refused("a.glb", with_nodes(R"({"mesh": 0, "scale": [1e300, 1, 1]})"), "beyond the limit");
    check_refused("a.glb", with("2.0", "1.0"), "only 2.0");
    check_refused("a.glb", with(R"("scenes")", R"("extensionsRequired": ["X_packing"], "scenes")"), "'X_packing'");
}

TEST_CASE("a glTF without end is refused") {
    check_refused("a.glb", with_nodes(R"({"children": [1]}, {"mesh": 0, "children": [0]})"), "cycle");
    check_refused("a.glb", chain(2000, 1), "levels of nested nodes");
    std::string many = "1";
    for (int i = 0; i < 50'000; ++i) {
        many += ",1";
    }
    check_refused("a.glb",
                  with_nodes(R"({"children": [)" + replaced(many, "1", "2") +
                             R"(]}, {}, {"extensions": {"MSFT_lod": {"ids": [)" + many + "]}}}"),
                  "too many nodes and instances");
    check_refused("a.glb", chain(40, 2), "too many nodes and instances");
    check_refused("a.gltf", R"({"asset": )" + std::string(100'000, '['), "levels of nested JSON");
    const TempFolder folder;
    folder.write("a.bin", std::string(1 << 20, 'a'));
    std::string buffers;
    for (int i = 0; i < 300; ++i) {
        buffers += R"({"uri": "a.bin", "byteLength": 1048576}, )";
    }
    const auto file = folder.write(
        "a.glb", with(R"("buffers": [{"byteLength": 152})", R"("buffers": [)" + buffers + R"({"byteLength": 152})"));
    CHECK_THROWS_WITH_AS(load_file(file), doctest::Contains("repeated data"), Error);
}
