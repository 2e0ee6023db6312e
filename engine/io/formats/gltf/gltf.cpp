// Walks the scene of a glTF or GLB file, and places its meshes.
#include "engine/io/formats/gltf/accessor.hpp"
#include "engine/io/formats/readers.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <set>

namespace hullscope::io {
namespace gltf {
namespace {

/// `rotation` is x, y, z, w. It is scaled to length 1 without a square root, so quarter turns come out exact.
Transform compose(const Vec3& translation, const glm::dvec4& rotation, const Vec3& scale) {
    const Vec3 axis(rotation);
    const double square = dot(rotation, rotation);
    Transform transform(1);
    for (int column = 0; column < 3; ++column) {
        Vec3 unit(0);
        unit[column] = 1;
        const Vec3 turn = rotation.w * cross(axis, unit) + cross(axis, cross(axis, unit));
        transform[column] = glm::dvec4(scale[column] * (square > 0 ? unit + 2.0 * turn / square : unit), 0);
    }
    transform[3] = glm::dvec4(translation, 1);
    return transform;
}

Transform local_transform(const InputStream& input, const tinygltf::Node& node) {
    const auto given_or = [&](const std::vector<double>& numbers, auto value) {
        if (!numbers.empty() && numbers.size() != sizeof value / sizeof(double)) {
            input.fail("the node {} has {} numbers in a transform that takes {}", quote_name(node.name), numbers.size(),
                       sizeof value / sizeof(double));
        }
        std::ranges::copy(numbers, glm::value_ptr(value));
        return value;
    };
    return given_or(node.matrix,
                    compose(given_or(node.translation, Vec3(0)), given_or(node.rotation, glm::dvec4(0, 0, 0, 1)),
                            given_or(node.scale, Vec3(1))));
}

class SceneReader {
public:
    explicit SceneReader(InputStream& input)
        : input_(input), file_(input, soup_), model_(file_.model()), guard_(input),
          world_(model_.nodes.size(), Transform(1)) {}

    Soup read() {
        for (const int root : roots()) {
            visit(root, Transform(1));
        }
        const tinygltf::Node no_node;
        for (int mesh = 0; model_.nodes.empty() && mesh < std::ssize(model_.meshes); ++mesh) {
            place({mesh, &no_node, Transform(1)});
        }
        for (const Placement& placement : placements_) {
            add_instances(placement);
        }
        place_instances(input_, submeshes_, instances_, soup_);
        soup_.metres_per_unit = 1;
        soup_.up = UpAxis::y;
        return std::move(soup_);
    }

private:
    struct Placement {
        int mesh = 0;
        const tinygltf::Node* node = nullptr;
        Transform transform{1};
    };

    /// Those of the default scene, or where there is no scene, the nodes that are nobody's child.
    [[nodiscard]] std::vector<int> roots() const {
        if (!model_.scenes.empty()) {
            return file_.at(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        }
        std::set<int> children;
        for (const tinygltf::Node& node : model_.nodes) {
            children.insert(node.children.begin(), node.children.end());
        }
        std::vector<int> roots(model_.nodes.size());
        std::iota(roots.begin(), roots.end(), 0);
        std::erase_if(roots, [&](int node) { return children.contains(node); });
        if (roots.empty() && !model_.nodes.empty()) {
            input_.fail("the nodes form a cycle: every one is another's child");
        }
        return roots;
    }

    void visit(int index, const Transform& parent) {
        const tinygltf::Node& node = file_.at(model_.nodes, index, "node");
        guard_.enter(&node, node.name.empty() ? "node " + std::to_string(index) : node.name.substr(0, 256));
        const Transform transform = world_[index] = parent * local_transform(input_, node);
        if (node.mesh >= 0) {
            place_copies({node.mesh, &node, transform});
        }
        for (const int child : node.children) {
            visit(child, transform);
        }
        guard_.leave();
    }

    /// EXT_mesh_gpu_instancing gives a node many copies of its mesh.
    void place_copies(const Placement& placement) {
        const tinygltf::Value& attributes =
            member(member(placement.node->extensions, "EXT_mesh_gpu_instancing"), "attributes");
        std::optional<std::size_t> count;
        const auto open = [&](const char* name, int width) -> std::optional<Accessor> {
            const int index = whole_number(member(attributes, name), -1);
            if (index < 0) {
                return std::nullopt;
            }
            Accessor accessor = open_accessor(file_, index, width);
            if (count.value_or(accessor.count) != accessor.count) {
                input_.fail("the attributes of a node's instances differ in length");
            }
            count = accessor.count;
            return accessor;
        };
        const std::optional<Accessor> translations = open("TRANSLATION", 3);
        const std::optional<Accessor> rotations = open("ROTATION", 4);
        const std::optional<Accessor> scales = open("SCALE", 3);
        for (std::size_t i = 0; i < count.value_or(1); ++i) {
            const Transform copy = compose(translations ? translations->vector<3>(i) : Vec3(0),
                                           rotations ? rotations->vector<4>(i) : glm::dvec4(0, 0, 0, 1),
                                           scales ? scales->vector<3>(i) : Vec3(1));
            place({placement.mesh, placement.node, placement.transform * copy});
        }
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
        const auto [entry, is_new] =
            first_submesh_.try_emplace({placement.mesh, node.skin, weights}, static_cast<Index>(submeshes_.size()));
        if (is_new) {
            const std::vector<Transform> joints = node.skin >= 0 ? joints_of(node.skin) : std::vector<Transform>();
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                input_.report("Reading meshes", instances_.size(), instance_count_);
                submeshes_.push_back(read_primitive(file_, primitive, weights, joints));
            }
        }
        const std::string name = as_name(node.name.empty() ? mesh.name : node.name);
        for (Index i = 0; i < mesh.primitives.size(); ++i) {
            // Joints place a skinned mesh, and its own node does not.
            const bool skinned = node.skin >= 0 && mesh.primitives[i].attributes.contains("JOINTS_0");
            instances_.push_back({entry->second + i, skinned ? Transform(1) : placement.transform, name});
        }
    }

    const InputStream& input_;
    Soup soup_;
    LoadedFile file_;
    const tinygltf::Model& model_;
    NodeGuard guard_;
    std::vector<Transform> world_; ///< Of each node.
    std::vector<Placement> placements_;
    std::uint64_t instance_count_ = 0;
    std::uint64_t vertex_count_ = 0;
    std::uint64_t triangle_count_ = 0;
    std::map<std::tuple<int, int, std::vector<double>>, Index> first_submesh_; ///< By mesh, skin and morph weights.
    std::vector<Submesh> submeshes_;
    std::vector<Instance> instances_;
};

} // namespace
} // namespace gltf

Soup read_gltf(InputStream& input) {
    return gltf::SceneReader(input).read();
}

} // namespace hullscope::io
