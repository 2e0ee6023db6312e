// What a glTF node says of itself, in the core and in extensions.
#pragma once

#include "engine/io/formats/gltf/accessor.hpp"

namespace hullscope::io::gltf {

/// Those of the default scene, or where there is no scene, the nodes that are nobody's child or level.
std::vector<int> roots(const LoadedFile& file);

/// Its own, else its mesh's, else its number.
std::string name_of(const LoadedFile& file, int node);

Transform local_transform(const InputStream& input, const tinygltf::Node& node);

/// By KHR_node_visibility.
bool is_hidden(const tinygltf::Node& node);

/// By MSFT_lod: the nodes that stand in for this one, from the finest down. What is not another node is skipped.
std::vector<int> further_levels(const LoadedFile& file, int node);

/// EXT_mesh_gpu_instancing gives a node many copies of its mesh.
class Copies {
public:
    Copies(LoadedFile& file, const tinygltf::Node& node);

    /// Nothing if the node does not use the extension.
    [[nodiscard]] std::optional<std::size_t> count() const { return count_; }

    /// Relative to the node.
    [[nodiscard]] Transform transform(std::size_t copy) const;

private:
    std::optional<std::size_t> count_;
    std::optional<Accessor> translations_;
    std::optional<Accessor> rotations_;
    std::optional<Accessor> scales_;
};

} // namespace hullscope::io::gltf
