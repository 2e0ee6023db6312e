#include "engine/io/formats/assimp/node_list.hpp"

#include "engine/io/detail/words.hpp"

namespace hullscope::io {

/// Assimp makes up a name for a COLLADA node that has none.
std::string NodeList::name_of(const aiNode& node) const {
    const auto is_given = [](const aiString& name) {
        return !trimmed(name.C_Str()).empty() && !contains(name.C_Str(), "$ColladaAutoName$");
    };
    if (is_given(node.mName)) {
        return as_name(node.mName.C_Str());
    }
    const bool has_mesh = node.mNumMeshes > 0 && node.mMeshes[0] < scene_.mNumMeshes;
    return has_mesh && is_given(scene_.mMeshes[node.mMeshes[0]]->mName)
               ? as_name(scene_.mMeshes[node.mMeshes[0]]->mName.C_Str())
               : fmt::format("node {}", nodes_.size());
}

Index NodeList::add(const aiNode& node, const FbxModel& model, Index parent, const Transform& transform) {
    using Kind = FileNode::Kind;
    // Maya hides the levels that its camera does not need at the time.
    const bool is_level = parent != no_index && nodes_[parent].kind == Kind::lod_group;
    FileNode described{.name = name_of(node),
                       .parent = parent,
                       .kind = model.is_lod_group ? Kind::lod_group : Kind::plain,
                       .hidden = model.hidden && !is_level,
                       .id = model.id};
    if (node.mNumMeshes > 0) {
        const std::vector<unsigned> meshes(node.mMeshes, node.mMeshes + node.mNumMeshes);
        described.mesh = mesh_numbers_.try_emplace(meshes, static_cast<Index>(mesh_numbers_.size())).first->second;
    }
    return add_node(input_, placed(std::move(described), transform), nodes_);
}

} // namespace hullscope::io
