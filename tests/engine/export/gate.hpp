// A glTF with a hierarchy, whose nodes all place the cube from (0, 0, 0) to (1, 1, 1).
#pragma once

#include "engine/export/png.hpp"
#include "engine/io/bytes.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/support/files.hpp"

#include <nlohmann/json.hpp>

namespace hullscope::testing {

/// The wall fills x from 10 to 14 and y from 0 to 3. Each door is hinged on it and as deep: the left is turned a
/// quarter about y, and the right is mirrored. One leaf is animated, and its material has a normal map.
inline nlohmann::json gate() {
    return nlohmann::json::parse(R"({
        "asset": {"version": "2.0", "copyright": "ours"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [
            {"name": "Gate", "translation": [10, 0, 0], "children": [1, 2, 3, 4], "extras": {"health": 2.5}},
            {"name": "Wall", "mesh": 0, "scale": [4, 3, 1]},
            {"name": "Left", "mesh": 0, "translation": [0, 0, 5], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 3, 1]},
            {"name": "Right", "mesh": 0, "translation": [4, 0, 5], "scale": [-2, 3, 1]},
            {"name": "SOCKET_Lamp", "translation": [2, 4, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}],
        "materials": [{"name": "oak", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 1}}],
        "textures": [{"source": 0}, {"source": 1}], "images": [{"uri": "oak.png"}, {"uri": "maps/oak%20normal.png"}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 3, "path": "translation"}}],
                        "samplers": [{"input": 3, "output": 4}]}],
        "accessors": [
            {"bufferView": 0, "count": 8, "type": "VEC3", "componentType": 5126, "min": [0, 0, 0], "max": [1, 1, 1]},
            {"bufferView": 1, "count": 36, "type": "SCALAR", "componentType": 5125},
            {"bufferView": 0, "count": 8, "type": "VEC2", "componentType": 5126},
            {"bufferView": 2, "count": 1, "type": "SCALAR", "componentType": 5126, "min": [0], "max": [0]},
            {"bufferView": 2, "byteOffset": 4, "count": 1, "type": "VEC3", "componentType": 5126}],
        "bufferViews": [{"buffer": 0, "byteLength": 96}, {"buffer": 0, "byteOffset": 96, "byteLength": 144},
                        {"buffer": 1, "byteLength": 16}],
        "buffers": [{"uri": "cube.bin", "byteLength": 240},
                    {"uri": "data:application/gltf-buffer;base64,AAAAAAAAgEAAAAAAAACgQA==", "byteLength": 16}]})");
}

/// With its side files.
inline std::filesystem::path write_gate(const TempFolder& folder, const nlohmann::json& root = gate()) {
    const Soup cube = make_box(Vec3(0), Vec3(1));
    std::string bytes;
    std::ranges::for_each(cube.positions, [&](const Vec3& p) { io::append_bytes(bytes, glm::vec3(p)); });
    std::ranges::for_each(cube.triangles, [&](const Triangle& corners) { io::append_bytes(bytes, corners); });
    folder.write("cube.bin", bytes);
    folder.write("oak.png", encode_png({1, 1, {120, 80, 40, 255}}));
    folder.write("maps/oak normal.png", encode_png({1, 1, {128, 128, 255, 255}}));
    return folder.write("gate.gltf", root.dump());
}

} // namespace hullscope::testing
