// Walks the scene of a glTF or GLB file, and places its meshes.
#include "engine/io/formats/gltf/nodes.hpp"
#include "engine/io/formats/gltf/primitive.hpp"
#include "engine/io/formats/readers.hpp"

#include <set>

namespace hullscope::io {
namespace gltf {
namespace {

std::vector<Unread> unread_in(const tinygltf::Model& model) {
    std::vector<Unread> found;
    const auto add_if = [&](bool present, Unread what) { found.insert(found.end(), present ? 1 : 0, what); };
    for (const tinygltf::Material& material : model.materials) {
        add_if(std::max({material.normalTexture.index, material.occlusionTexture.index, material.emissiveTexture.index,
                         material.pbrMetallicRoughness.metallicRoughnessTexture.index}) >= 0,
               Unread::other_maps);
        add_if(material.pbrMetallicRoughness.roughnessFactor != 1 || !material.extensions.empty() ||
                   std::ranges::any_of(material.emissiveFactor, [](double glow) { return glow != 0; }),
               Unread::finishes);
    }
    for (const tinygltf::Mesh& mesh : model.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            add_if(primitive.attributes.contains("TANGENT"), Unread::tangents);
            add_if(primitive.attributes.contains("COLOR_1"), Unread::other_colors);
            add_if(!primitive.targets.empty(), Unread::morphs);
        }
    }
    add_if(!model.skins.empty(), Unread::skins);
    add_if(!model.animations.empty(), Unread::animations);
    add_if(!model.cameras.empty(), Unread::cameras);
    add_if(!model.lights.empty(), Unread::lights);
    add_if(std::ranges::any_of(model.nodes, [](const tinygltf::Node& node) { return node.extras.IsObject(); }),
           Unread::custom_data);
    return found;
}

class SceneReader {
public:
    SceneReader(InputStream& input, ReadAppearance appearance)
        : input_(input), appearance_(appearance), file_(input, soup_), model_(file_.model()), guard_(input),
          world_(model_.nodes.size(), Transform(1)) {}

    Soup read() {
        for (int node = 0; node < std::ssize(model_.nodes); ++node) {
            levels_.push_back(further_levels(file_, node));
        }
        visit_all(roots(file_), {});
        const tinygltf::Node no_node;
        for (int mesh = 0; model_.nodes.empty() && mesh < std::ssize(model_.meshes); ++mesh) {
            const std::string name = as_name(model_.meshes[mesh].name);
            place({mesh, &no_node, Transform(1),
                   add(name.empty() ? fmt::format("mesh {}", mesh) : name, {}, Transform(1))});
        }
        for (const Placement& placement : placements_) {
            add_instances(placement);
        }
        place_instances(input_, submeshes_, instances_, soup_);
        soup_.metres_per_unit = 1;
        soup_.up = UpAxis::y;
        soup_.unread = unread_in(model_);
        return std::move(soup_);
    }

private:
    struct Placement {
        int mesh = 0;
        const tinygltf::Node* node = nullptr;
        Transform transform{1};
        Index file_node = no_index;
    };

    /// A mesh in one pose.
    struct Posed {
        Index number = 0;
        Index first_submesh = 0;
    };

    /// Where in the tree a node is met.
    struct Parent {
        Index node = no_index;
        Transform transform{1};
    };

    Index add(const std::string& name, const Parent& parent, const Transform& transform) {
        return add_node(input_, placed({.name = name, .parent = parent.node}, transform), soup_.nodes);
    }

    void visit_all(const std::vector<int>& siblings, const Parent& parent) {
        std::set<int> levels; // which some exporters also put in the scene, beside their first
        for (const int index : siblings) {
            const std::vector<int>& own = file_.at(levels_, index, "node");
            input_.check_limit(listed_count_ += 1 + own.size(), limits::instances, "nodes and instances");
            levels.insert(own.begin(), own.end());
        }
        for (const int index : siblings) {
            if (!levels_[index].empty()) {
                visit_levels(index, parent);
            } else if (!levels.contains(index)) {
                visit(index, parent);
            }
        }
    }

    void visit_levels(int first, const Parent& parent) {
        const Parent group{add(name_of(file_, first), parent, parent.transform), parent.transform};
        soup_.nodes[group.node].kind = FileNode::Kind::lod_group;
        soup_.nodes[group.node].hidden = is_hidden(model_.nodes[first]);
        visit(first, group);
        for (const int level : levels_[first]) {
            visit(level, group);
        }
    }

    void visit(int index, const Parent& parent) {
        const tinygltf::Node& node = file_.at(model_.nodes, index, "node");
        guard_.enter(&node, node.name.empty() ? "node " + std::to_string(index) : node.name.substr(0, 256));
        const Transform transform = world_[index] = parent.transform * local_transform(input_, node);
        const std::string name = name_of(file_, index);
        const Parent self{add(name, parent, transform), transform};
        soup_.nodes[self.node].hidden = is_hidden(node);
        soup_.nodes[self.node].id = index;
        if (node.mesh >= 0) {
            const Copies copies(file_, node);
            if (!copies.count()) {
                place({node.mesh, &node, transform, self.node});
            }
            for (std::size_t i = 0; i < copies.count().value_or(0); ++i) {
                const Transform copy = transform * copies.transform(i);
                place({node.mesh, &node, copy, add(name, self, copy)});
            }
        }
        visit_all(node.children, self);
        guard_.leave();
    }

    /// Adds up what the accessors declare, so that too much is refused before any of it is read.
    void place(const Placement& placement) {
        const tinygltf::Mesh& mesh = file_.at(model_.meshes, placement.mesh, "mesh");
        input_.check_limit(instance_count_ += std::max<std::size_t>(mesh.primitives.size(), 1), limits::instances,
                           "nodes and instances");
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (const auto position = primitive.attributes.find("POSITION"); position != primitive.attributes.end()) {
                const std::size_t vertices = file_.at(model_.accessors, position->second, "accessor").count;
                const std::size_t corners =
                    primitive.indices < 0 ? vertices : file_.at(model_.accessors, primitive.indices, "accessor").count;
                vertex_count_ += std::min(vertices, corners);
                if (primitive.mode >= TINYGLTF_MODE_TRIANGLES) {
                    triangle_count_ += primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : corners;
                }
            }
        }
        input_.check_limit(triangle_count_, limits::triangles, "triangles once all instances are placed");
        input_.check_limit(vertex_count_, limits::vertices, "vertices once all instances are placed");
        placements_.push_back(placement);
    }

    std::vector<Transform> joints_of(int index) {
        const tinygltf::Skin& skin = file_.at(model_.skins, index, "skin");
        const Accessor inverses =
            skin.inverseBindMatrices >= 0 ? open_accessor(file_, skin.inverseBindMatrices, 16) : Accessor();
        std::vector<Transform> joints;
        for (const int joint : skin.joints) {
            file_.at(model_.nodes, joint, "node");
            Transform inverse(1);
            for (int i = 0; i < 16 && joints.size() < inverses.count; ++i) {
                inverse[i / 4][i % 4] = inverses.component(joints.size(), i);
            }
            joints.push_back(world_[joint] * inverse);
        }
        return joints;
    }

    void add_instances(const Placement& placement) {
        const tinygltf::Mesh& mesh = model_.meshes[placement.mesh];
        const tinygltf::Node& node = *placement.node;
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        // Joints place a skinned mesh. Its own node does not, but still decides which way it is wound.
        const auto is_skinned = [&](const tinygltf::Primitive& primitive) {
            return node.skin >= 0 && primitive.attributes.contains("JOINTS_0");
        };
        const bool turns_skin = node.skin >= 0 && handedness(placement.transform) < 0;
        const auto [entry, is_new] =
            posed_.try_emplace({placement.mesh, node.skin, weights, turns_skin},
                               Posed{static_cast<Index>(posed_.size()), static_cast<Index>(submeshes_.size())});
        if (is_new) {
            const std::vector<Transform> joints = node.skin >= 0 ? joints_of(node.skin) : std::vector<Transform>();
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                input_.report("Reading meshes", instances_.size(), instance_count_);
                submeshes_.push_back(read_primitive(file_, primitive, {weights, joints}, appearance_));
                if (turns_skin && is_skinned(primitive)) {
                    turn_over(submeshes_.back());
                }
            }
        }
        const std::string name = as_name(node.name.empty() ? mesh.name : node.name);
        FileNode& file_node = soup_.nodes[placement.file_node];
        file_node.mesh = entry->second.number;
        bool all_skinned = true;
        for (Index i = 0; i < mesh.primitives.size(); ++i) {
            const bool skinned = is_skinned(mesh.primitives[i]);
            instances_.push_back({entry->second.first_submesh + i, skinned ? Transform(1) : placement.transform, name,
                                  placement.file_node});
            all_skinned &= skinned;
        }
        if (all_skinned) {
            set_placement(file_node, Transform(1));
        }
    }

    const InputStream& input_;
    ReadAppearance appearance_;
    Soup soup_;
    LoadedFile file_;
    const tinygltf::Model& model_;
    NodeGuard guard_;
    std::vector<Transform> world_;         ///< Of each node.
    std::vector<std::vector<int>> levels_; ///< The further ones of each node.
    std::vector<Placement> placements_;
    std::uint64_t listed_count_ = 0; ///< Of children and levels, whether or not they are then visited.
    std::uint64_t instance_count_ = 0;
    std::uint64_t vertex_count_ = 0;
    std::uint64_t triangle_count_ = 0;
    std::map<std::tuple<int, int, std::vector<double>, bool>, Posed> posed_; ///< By mesh, skin, weights, winding.
    std::vector<Submesh> submeshes_;
    std::vector<Instance> instances_;
};

} // namespace
} // namespace gltf

Soup read_gltf(InputStream& input, ReadAppearance appearance) {
    return gltf::SceneReader(input, appearance).read();
}

} // namespace hullscope::io
