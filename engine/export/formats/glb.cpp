// Binary glTF 2.0: one node and mesh for each of the scene's nodes, one primitive for each part.
#include "engine/core/error.hpp"
#include "engine/export/formats/writers.hpp"
#include "engine/export/png.hpp"
#include "engine/io/glb_chunks.hpp"
#include "engine/shapes/bounds.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace hullscope::writers {
namespace {

using Json = nlohmann::json;

constexpr int float_type = 5126;
constexpr int uint_type = 5125;

Json json_of(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

class Writer {
public:
    void add_node(const SceneNode& node, const Scene& scene) {
        std::vector<Vec3> positions = node.mesh.positions;
        for (Vec3& p : positions) {
            p = (scene.up == UpAxis::y ? p : Vec3(p.x, p.z, -p.y)) * scene.metres_per_unit;
        }
        Json entry{{"name", portable_name(node.name)}};
        if (const Vec3 origin = glb_origin(positions); origin != Vec3(0)) {
            entry["translation"] = json_of(origin);
            std::ranges::for_each(positions, [&](Vec3& p) { p -= origin; });
        }
        Json mesh{{"name", entry["name"]}};
        for (const Part& part : parts_of(node.mesh)) {
            mesh["primitives"].push_back(primitive(node.mesh, positions, part));
        }
        entry["mesh"] = add("meshes", std::move(mesh));
        const std::size_t number = add("nodes", std::move(entry));
        root_["scenes"][0]["nodes"].push_back(number);
    }

    std::string finish() {
        add("buffers", {{"byteLength", buffer_.size()}});
        std::string file = io::as_glb({root_.dump(), buffer_});
        size_field(file.size()); // throws if the header could not hold it
        return file;
    }

private:
    std::size_t add(const char* list, Json entry) {
        root_[list].push_back(std::move(entry));
        return root_[list].size() - 1;
    }

    std::size_t add_view(const std::string& bytes) {
        const std::size_t offset = buffer_.size();
        buffer_.append(bytes).append((4 - bytes.size() % 4) % 4, '\0');
        return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
    }

    std::size_t add_accessor(const std::string& bytes, std::size_t count, const char* type, int component) {
        return add("accessors",
                   {{"bufferView", add_view(bytes)}, {"count", count}, {"type", type}, {"componentType", component}});
    }

    Json primitive(const Soup& mesh, std::span<const Vec3> positions, const Part& part) {
        std::map<std::tuple<Index, float, float>, std::uint32_t> numbers; // a vertex is split where its UVs differ
        std::string position_bytes;
        std::string uv_bytes;
        std::string index_bytes;
        Aabb box;
        for (Index triangle = part.first_triangle; triangle < part.first_triangle + part.triangle_count; ++triangle) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Index vertex = mesh.triangles[triangle][corner];
                const glm::vec2 uv = mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[triangle][corner];
                const auto [entry, is_new] = numbers.try_emplace({vertex, uv.x, uv.y}, size_field(numbers.size()));
                if (is_new) {
                    box.add(narrowed(positions[vertex]));
                    append_bytes(position_bytes, narrowed(positions[vertex]));
                    append_bytes(uv_bytes, uv);
                }
                append_bytes(index_bytes, entry->second);
            }
        }
        Json result;
        result["attributes"]["POSITION"] = add_accessor(position_bytes, numbers.size(), "VEC3", float_type);
        root_["accessors"].back().update({{"min", json_of(box.min)}, {"max", json_of(box.max)}});
        result["indices"] = add_accessor(index_bytes, index_bytes.size() / 4, "SCALAR", uint_type);
        if (!mesh.uvs.empty()) {
            result["attributes"]["TEXCOORD_0"] = add_accessor(uv_bytes, numbers.size(), "VEC2", float_type);
        }
        if (part.material != no_index) {
            result["material"] = use_material(mesh, mesh.materials[part.material]);
        }
        return result;
    }

    std::size_t use_material(const Soup& mesh, const Material& material) {
        if (const auto known = materials_.find(&material); known != materials_.end()) {
            return known->second;
        }
        const glm::vec4& color = material.base_color;
        Json surface{{"baseColorFactor", {color.r, color.g, color.b, color.a}}, {"metallicFactor", 0}};
        if (material.texture && !mesh.uvs.empty()) {
            surface["baseColorTexture"]["index"] = add_texture(material);
        }
        Json entry{
            {"name", portable_name(material.name)},
            {"pbrMetallicRoughness", surface},
            {"doubleSided", material.two_sided},
            {"alphaMode", std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(material.alpha_mode))}};
        if (material.alpha_mode == AlphaMode::mask) {
            entry["alphaCutoff"] = material.alpha_cutoff;
        }
        return materials_[&material] = add("materials", std::move(entry));
    }

    std::size_t add_texture(const Material& material) {
        const auto [image, is_new] = images_.try_emplace(material.texture.get(), images_.size());
        if (is_new) {
            add("images", {{"bufferView", add_view(encode_png(*material.texture))}, {"mimeType", "image/png"}});
        }
        const auto code = [](Wrap wrap) { return std::array{10497, 33071, 33648}.at(static_cast<std::size_t>(wrap)); };
        const std::size_t sampler =
            add("samplers", {{"wrapS", code(material.wrap_u)}, {"wrapT", code(material.wrap_v)}});
        return add("textures", {{"source", image->second}, {"sampler", sampler}});
    }

    Json root_{{"asset", {{"version", "2.0"}, {"generator", "hullscope"}}}, {"scene", 0}};
    std::string buffer_;
    std::map<const Material*, std::size_t> materials_;
    std::map<const Image*, std::size_t> images_;
};

} // namespace

Vec3 glb_origin(std::span<const Vec3> positions) {
    // Far from the origin floats would lose the shape, but a node's translation is text and keeps its digits.
    const Aabb box = bounding_box(positions);
    return length(box.center()) > 1000 * length(box.size()) ? box.center() : Vec3(0);
}

std::string glb_file(const Scene& scene) {
    Writer writer;
    for (const SceneNode& node : scene.nodes) {
        writer.add_node(node, scene);
    }
    return writer.finish();
}

} // namespace hullscope::writers
