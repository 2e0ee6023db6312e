// Lists Assimp's nodes as the file has them.
#pragma once

#include "engine/io/detail/instances.hpp"
#include "engine/io/formats/assimp/fbx.hpp"

#include <assimp/scene.h>

namespace hullscope::io {

class NodeList {
public:
    NodeList(const InputStream& input, const aiScene& scene, std::vector<FileNode>& nodes)
        : input_(input), scene_(scene), nodes_(nodes) {}

    /// `transform` places the node's children and meshes. Returns its number.
    Index add(const aiNode& node, const FbxModel& model, Index parent, const Transform& transform);

private:
    [[nodiscard]] std::string name_of(const aiNode& node) const;

    const InputStream& input_;
    const aiScene& scene_;
    std::vector<FileNode>& nodes_;
    std::map<std::vector<unsigned>, Index> mesh_numbers_; ///< By Assimp's meshes, of which each material has one.
};

} // namespace hullscope::io
