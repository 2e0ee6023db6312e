// A glTF 2.0 with one buffer, to which a scene's nodes are added. It may be new, or an original's.
#pragma once

#include "engine/export/formats/writers.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace hullscope::writers::gltf {

using Json = nlohmann::json;

class Document {
public:
    Document(Json root, std::string buffer) : root_(std::move(root)), buffer_(std::move(buffer)) {}

    /// Each node that has no parent becomes a child of its entry in `hosts`, or else a root.
    void add_scene(const Scene& scene, std::span<const std::optional<std::int64_t>> hosts = {});

    /// The bytes of the GLB.
    std::string finish();

private:
    struct WrittenMesh {
        std::size_t index;
        Vec3 origin; ///< What its positions count from.
    };

    std::size_t add(const char* list, Json entry);
    std::size_t add_view(std::string_view bytes);
    WrittenMesh add_mesh(const Scene& scene, const SceneNode& node);
    Json add_primitive(const Soup& mesh, const Part& part, std::span<const Vec3> positions, UpAxis up);
    std::size_t use_material(const Material& material);
    std::size_t add_texture(const Material& material);
    void attach(std::size_t node, std::optional<std::int64_t> parent);

    Json root_;
    std::string buffer_;
    std::map<const Material*, std::size_t> materials_;
    std::map<const Image*, std::size_t> images_;
};

/// Takes the nodes out, with the meshes and data that only they used. `hosts` stay, and get their new indices.
void remove_nodes(const std::set<std::int64_t>& nodes, std::span<std::optional<std::int64_t>> hosts, Json& root,
                  std::string& buffer);

} // namespace hullscope::writers::gltf
