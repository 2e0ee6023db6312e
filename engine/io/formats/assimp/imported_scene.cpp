#include "engine/io/formats/assimp/imported_scene.hpp"

#include "engine/io/detail/textures.hpp"
#include "engine/io/formats/readers.hpp"
#include "engine/shapes/bounds.hpp"

#include <algorithm>

namespace hullscope::io {
namespace {

constexpr std::string_view garbled = "the importer's answer is garbled, so the file is probably damaged";

struct Packer {
    std::string bytes;

    void copy(const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }
    void expect(std::size_t /*count*/) const {}
};

struct Unpacker {
    const InputStream& input;
    std::string_view bytes;

    void copy(void* data, std::size_t size) {
        expect(size);
        bytes.copy(static_cast<char*>(data), size);
        bytes.remove_prefix(size);
    }

    void expect(std::size_t count) const {
        if (count > bytes.size()) {
            input.fail(garbled);
        }
    }
};

/// One list of members serves both directions, so that they cannot disagree.
template <class Stream, class Value>
void transfer(Stream& stream, Value& value) {
    const auto members = [&](auto&... member) { (transfer(stream, member), ...); };
    if constexpr (std::is_trivially_copyable_v<Value>) {
        stream.copy(&value, sizeof value);
    } else if constexpr (requires { value.resize(0); }) {
        std::size_t count = value.size();
        members(count);
        stream.expect(count);
        value.resize(count);
        for (auto& element : value) {
            members(element);
        }
    } else if constexpr (std::is_same_v<Value, Submesh>) {
        members(value.positions, value.triangles, value.uvs, value.material, value.appearance.normals,
                value.appearance.colors, value.appearance.further_uvs, value.diagonals);
    } else if constexpr (std::is_same_v<Value, Instance>) {
        members(value.submesh, value.transform, value.name, value.node);
    } else if constexpr (std::is_same_v<Value, FileNode>) {
        members(value.name, value.parent, value.kind, value.hidden, value.mesh, value.basis, value.origin, value.frame,
                value.id);
    } else if constexpr (std::is_same_v<Value, ImportedTexture>) {
        members(value.reference, value.embedded);
    } else if constexpr (std::is_same_v<Value, ImportedMaterial>) {
        members(value.plain.name, value.plain.base_color, value.plain.wrap_u, value.plain.wrap_v, value.plain.two_sided,
                value.plain.metalness, value.colour_map, value.opacity_map, value.opacity);
    } else {
        members(value.submeshes, value.instances, value.nodes, value.materials, value.embedded_images,
                value.metres_per_unit, value.up, value.warnings, value.turn, value.unread);
    }
}

bool is_sound(const ImportedScene& scene) {
    const auto is_sound_submesh = [&](const Submesh& submesh) {
        const auto in_range = [&](const Triangle& corners) {
            return std::ranges::max(corners) < submesh.positions.size();
        };
        const auto fits_triangles = [&](const auto& entries) {
            return entries.empty() || entries.size() == submesh.triangles.size();
        };
        const auto fits_vertices = [&](const auto& entries) {
            return entries.empty() || entries.size() == submesh.positions.size();
        };
        const auto& [normals, colors, further_uvs] = submesh.appearance;
        return std::ranges::all_of(submesh.triangles, in_range) && fits_triangles(submesh.uvs) &&
               fits_triangles(submesh.diagonals) && fits_vertices(normals) && fits_vertices(colors) &&
               std::ranges::all_of(further_uvs, fits_vertices) &&
               (submesh.material == no_index || submesh.material < scene.materials.size());
    };
    const auto is_sound_instance = [&](const Instance& instance) {
        return instance.submesh < scene.submeshes.size() && instance.node < scene.nodes.size();
    };
    const auto follows_parent = [&](const FileNode& node) {
        return node.parent == no_index || node.parent < static_cast<std::size_t>(&node - scene.nodes.data());
    };
    return std::ranges::all_of(scene.submeshes, is_sound_submesh) &&
           std::ranges::all_of(scene.instances, is_sound_instance) && std::ranges::all_of(scene.nodes, follows_parent);
}

} // namespace

std::string pack(ImportedScene scene) {
    Packer packer;
    transfer(packer, scene);
    return std::move(packer.bytes);
}

Soup read_imported(const InputStream& input, std::string_view bytes) {
    Unpacker unpacker{input, bytes};
    ImportedScene scene;
    transfer(unpacker, scene);
    if (!is_sound(scene)) {
        input.fail(garbled);
    }
    Soup soup{.metres_per_unit = scene.metres_per_unit,
              .up = scene.up,
              .warnings = std::move(scene.warnings),
              .nodes = std::move(scene.nodes),
              .turn = scene.turn,
              .unread = std::move(scene.unread)};
    place_instances(input, scene.submeshes, scene.instances, soup);
    if (const Aabb box = bounding_box(soup.positions); length(box.center()) > 1000 * length(box.size())) {
        soup.warnings.emplace_back(
            "it is far from the origin, where Assimp's 32-bit floats may have deformed it; export it as OBJ or glTF");
    }
    Textures textures(input, soup);
    const auto load = [&](const ImportedTexture& map) {
        return map.embedded < scene.embedded_images.size()
                   ? textures.from_bytes(map.reference, scene.embedded_images[map.embedded])
                   : textures.from_file(map.reference);
    };
    for (const ImportedMaterial& material : scene.materials) {
        const Texture colour = load(material.colour_map);
        const Texture opacity = load(material.opacity_map);
        textures.dress(soup.materials.emplace_back(material.plain), colour, opacity, material.opacity);
    }
    return soup;
}

} // namespace hullscope::io
