#include "engine/io/formats/gltf/nodes.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <set>

namespace hullscope::io::gltf {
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

} // namespace

std::vector<int> roots(const LoadedFile& file) {
    const tinygltf::Model& model = file.model();
    if (!model.scenes.empty()) {
        return file.at(model.scenes, std::max(model.defaultScene, 0), "scene").nodes;
    }
    std::vector<int> roots(model.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::set<int> held;
    for (const int node : roots) {
        const std::vector<int> levels = further_levels(file, node);
        held.insert(levels.begin(), levels.end());
        held.insert(model.nodes[node].children.begin(), model.nodes[node].children.end());
    }
    std::erase_if(roots, [&](int node) { return held.contains(node); });
    if (roots.empty() && !model.nodes.empty()) {
        file.input().fail("the nodes form a cycle: every one is another's child");
    }
    return roots;
}

std::string name_of(const LoadedFile& file, int node) {
    const tinygltf::Model& model = file.model();
    std::string name = as_name(model.nodes[node].name);
    if (const int mesh = model.nodes[node].mesh; name.empty() && mesh >= 0) {
        name = as_name(file.at(model.meshes, mesh, "mesh").name);
    }
    return name.empty() ? fmt::format("node {}", node) : name;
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

bool is_hidden(const tinygltf::Node& node) {
    const tinygltf::Value& visible = member(member(node.extensions, "KHR_node_visibility"), "visible");
    return visible.IsBool() && !visible.Get<bool>();
}

std::vector<int> further_levels(const LoadedFile& file, int node) {
    const std::vector<tinygltf::Node>& nodes = file.model().nodes;
    const tinygltf::Value& ids = member(member(file.at(nodes, node, "node").extensions, "MSFT_lod"), "ids");
    std::vector<int> levels;
    for (const tinygltf::Value& id : ids.Get<tinygltf::Value::Array>()) { // empty unless it is an array
        if (const int level = whole_number(id, node); level != node && level < std::ssize(nodes)) {
            levels.push_back(level);
        }
    }
    return levels;
}

Copies::Copies(LoadedFile& file, const tinygltf::Node& node) {
    const tinygltf::Value& attributes = member(member(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
    const auto open = [&](const char* name, int width) -> std::optional<Accessor> {
        const int index = whole_number(member(attributes, name), -1);
        if (index < 0) {
            return std::nullopt;
        }
        Accessor accessor = open_accessor(file, index, width);
        if (count_.value_or(accessor.count) != accessor.count) {
            file.input().fail("the attributes of a node's instances differ in length");
        }
        count_ = accessor.count;
        return accessor;
    };
    translations_ = open("TRANSLATION", 3);
    rotations_ = open("ROTATION", 4);
    scales_ = open("SCALE", 3);
}

Transform Copies::transform(std::size_t copy) const {
    return compose(translations_ ? translations_->vector<3>(copy) : Vec3(0),
                   rotations_ ? rotations_->vector<4>(copy) : glm::dvec4(0, 0, 0, 1),
                   scales_ ? scales_->vector<3>(copy) : Vec3(1));
}

} // namespace hullscope::io::gltf
