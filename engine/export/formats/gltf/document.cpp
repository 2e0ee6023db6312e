#include "engine/export/formats/gltf/document.hpp"

#include "engine/export/png.hpp"
#include "engine/io/glb_chunks.hpp"
#include "engine/shapes/bounds.hpp"

#include <glm/gtc/color_space.hpp>
#include <meshoptimizer.h>

namespace hullscope::writers::gltf {
namespace {

constexpr int float_type = 5126;
constexpr int uint_type = 5125;
constexpr int vertex_target = 34962;
constexpr int index_target = 34963;

Json json_of(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

Vec3 with_y_up(const Vec3& vector, UpAxis up) {
    return up == UpAxis::y ? vector : Vec3(vector.x, vector.z, -vector.y);
}

/// Some floats for each corner of a part's triangles.
struct Attribute {
    std::string name;
    std::size_t width;
    std::string bytes;

    [[nodiscard]] std::size_t stride() const { return width * sizeof(float); }
};

template <class Corners, class Convert>
Attribute attribute(std::string name, std::span<const Corners> entries, const Part& part, Convert convert) {
    Attribute made{std::move(name), sizeof(convert(entries[0][0])) / sizeof(float)};
    for (const Corners& corners : entries.subspan(part.first_triangle, part.triangle_count)) {
        for (const auto& corner : corners) {
            append_bytes(made.bytes, convert(corner));
        }
    }
    return made;
}

/// The positions come first.
std::vector<Attribute> attributes_of(const Soup& mesh, const Part& part, std::span<const Vec3> positions, UpAxis up) {
    std::vector<Attribute> all;
    all.push_back(attribute("POSITION", std::span(mesh.triangles), part,
                            [&](Index vertex) { return narrowed(positions[vertex]); }));
    if (!mesh.appearance.normals.empty()) {
        all.push_back(attribute("NORMAL", std::span(mesh.appearance.normals), part,
                                [&](const glm::vec3& normal) { return glm::vec3(with_y_up(normal, up)); }));
    }
    if (!mesh.appearance.colors.empty()) {
        all.push_back(attribute("COLOR_0", std::span(mesh.appearance.colors), part, [](glm::u8vec4 color) {
            return min(glm::convertSRGBToLinear(glm::vec4(color) / 255.0F), 1.0F);
        }));
    }
    for (std::size_t number = 0; const std::span<const TriangleUvs> set : uv_sets(mesh)) {
        all.push_back(attribute("TEXCOORD_" + std::to_string(number++), set, part, [](glm::vec2 uv) { return uv; }));
    }
    return all;
}

/// Leaves one entry for the corners that agree in all attributes. Returns each corner's.
std::vector<unsigned> merge_corners(std::span<Attribute> attributes) {
    std::vector<meshopt_Stream> streams;
    for (const Attribute& one : attributes) {
        streams.push_back({one.bytes.data(), one.stride(), one.stride()});
    }
    const std::size_t corners = attributes[0].bytes.size() / attributes[0].stride();
    std::vector<unsigned> indices(corners);
    const std::size_t vertices =
        meshopt_generateVertexRemapMulti(indices.data(), nullptr, corners, corners, streams.data(), streams.size());
    for (Attribute& one : attributes) {
        meshopt_remapVertexBuffer(one.bytes.data(), one.bytes.data(), corners, one.stride(), indices.data());
        one.bytes.resize(vertices * one.stride());
    }
    return indices;
}

} // namespace

void Document::add_scene(const Scene& scene, std::span<const std::optional<std::int64_t>> hosts) {
    std::map<Index, WrittenMesh> meshes{{no_index, {0, Vec3(0)}}};
    const std::size_t first = root_["nodes"].size();
    for (std::size_t number = 0; number < scene.nodes.size(); ++number) {
        const SceneNode& node = scene.nodes[number];
        if (!meshes.contains(node.mesh)) {
            meshes.emplace(node.mesh, add_mesh(scene, node));
        }
        Json entry{{"name", node.name}};
        if (node.mesh != no_index) {
            entry["mesh"] = meshes[node.mesh].index;
        }
        const auto& [position, turn] = node.pose;
        const glm::dquat rotation(turn.w, with_y_up({turn.x, turn.y, turn.z}, scene.up));
        if (rotation != Pose().rotation) {
            entry["rotation"] = {rotation.x, rotation.y, rotation.z, rotation.w};
        }
        const Vec3 parent_origin = node.parent != no_index ? meshes[scene.nodes[node.parent].mesh].origin : Vec3(0);
        const Vec3 translation =
            with_y_up(position, scene.up) * scene.metres_per_unit + rotation * meshes[node.mesh].origin - parent_origin;
        if (translation != Vec3(0)) {
            entry["translation"] = json_of(translation);
        }
        const std::optional<std::int64_t> host = hosts.empty() ? std::nullopt : hosts[number];
        attach(add("nodes", std::move(entry)), node.parent != no_index ? first + node.parent : host);
    }
}

std::string Document::finish() {
    root_["buffers"][0]["byteLength"] = buffer_.size();
    std::string file = io::as_glb({root_.dump(-1, ' ', false, Json::error_handler_t::replace), buffer_});
    size_field(file.size()); // throws if the header could not hold it
    return file;
}

std::size_t Document::add(const char* list, Json entry) {
    root_[list].push_back(std::move(entry));
    return root_[list].size() - 1;
}

void Document::attach(std::size_t node, std::optional<std::int64_t> parent) {
    if (parent) {
        root_["nodes"].at(static_cast<std::size_t>(*parent))["children"].push_back(node);
    } else if (root_.contains("scenes") && !root_["scenes"].empty()) {
        const std::size_t scene = root_.contains("scene") && root_["scene"] > 0 ? root_["scene"].get<std::size_t>() : 0;
        root_["scenes"].at(scene)["nodes"].push_back(node);
    }
}

std::size_t Document::add_view(std::string_view bytes) {
    const std::size_t offset = (buffer_.size() + 3) / 4 * 4;
    buffer_.resize(offset);
    buffer_ += bytes;
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

Document::WrittenMesh Document::add_mesh(const Scene& scene, const SceneNode& node) {
    const Soup& mesh = scene.meshes[node.mesh];
    std::vector<Vec3> positions = mesh.positions;
    std::ranges::for_each(positions, [&](Vec3& p) { p = with_y_up(p, scene.up) * scene.metres_per_unit; });
    const Vec3 origin = glb_origin(positions);
    std::ranges::for_each(positions, [&](Vec3& p) { p -= origin; });
    Json entry{{"name", node.name}};
    for (const Part& part : parts_of(mesh)) {
        Json primitive = add_primitive(mesh, part, positions, scene.up);
        if (part.material != no_index) {
            primitive["material"] = use_material(scene.materials[part.material]);
        }
        entry["primitives"].push_back(std::move(primitive));
    }
    return {add("meshes", std::move(entry)), origin};
}

Json Document::add_primitive(const Soup& mesh, const Part& part, std::span<const Vec3> positions, UpAxis up) {
    const auto add_accessor = [&](std::string_view bytes, std::size_t width, int component, int target) {
        const std::size_t view = add_view(bytes);
        root_["bufferViews"][view]["target"] = target;
        return add("accessors", {{"bufferView", view},
                                 {"count", bytes.size() / (4 * width)},
                                 {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
                                 {"componentType", component}});
    };
    std::vector<Attribute> attributes = attributes_of(mesh, part, positions, up);
    const std::vector<unsigned> indices = merge_corners(attributes);
    Json primitive;
    for (const Attribute& one : attributes) {
        primitive["attributes"][one.name] = add_accessor(one.bytes, one.width, float_type, vertex_target);
    }
    Aabb box;
    for (std::size_t at = 0; at < attributes[0].bytes.size(); at += sizeof(glm::vec3)) {
        box.add(io::load<glm::vec3>(&attributes[0].bytes[at]));
    }
    root_["accessors"][primitive["attributes"]["POSITION"].get<std::size_t>()].update(
        {{"min", json_of(box.min)}, {"max", json_of(box.max)}});
    primitive["indices"] =
        add_accessor({reinterpret_cast<const char*>(indices.data()), 4 * indices.size()}, 1, uint_type, index_target);
    return primitive;
}

std::size_t Document::use_material(const Material& material) {
    if (const auto known = materials_.find(&material); known != materials_.end()) {
        return known->second;
    }
    const glm::vec4& color = material.base_color;
    Json surface{{"baseColorFactor", {color.r, color.g, color.b, color.a}}, {"metallicFactor", material.metalness}};
    if (material.texture) {
        surface["baseColorTexture"]["index"] = add_texture(material);
    }
    Json entry{{"name", material.name},
               {"pbrMetallicRoughness", surface},
               {"doubleSided", material.two_sided},
               {"alphaMode", std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(material.alpha_mode))}};
    if (material.alpha_mode == AlphaMode::mask) {
        entry["alphaCutoff"] = material.alpha_cutoff;
    }
    return materials_[&material] = add("materials", std::move(entry));
}

std::size_t Document::add_texture(const Material& material) {
    const auto [image, is_new] = images_.try_emplace(material.texture.get());
    if (is_new) {
        image->second =
            add("images", {{"bufferView", add_view(encode_png(*material.texture))}, {"mimeType", "image/png"}});
    }
    const auto code = [](Wrap wrap) { return std::array{10497, 33071, 33648}.at(static_cast<std::size_t>(wrap)); };
    const std::size_t sampler = add("samplers", {{"wrapS", code(material.wrap_u)}, {"wrapT", code(material.wrap_v)}});
    return add("textures", {{"source", image->second}, {"sampler", sampler}});
}

} // namespace hullscope::writers::gltf
