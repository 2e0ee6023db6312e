// The attributes and indices of one glTF primitive, whether or not Draco has packed them.
#pragma once

#include "engine/io/formats/gltf/accessor.hpp"

namespace draco {
class Mesh;
} // namespace draco

namespace hullscope::io::gltf {

class Attributes {
public:
    Attributes(LoadedFile& file, const tinygltf::Primitive& primitive);

    /// Nothing if the primitive has none, and then it has no vertices.
    [[nodiscard]] const std::optional<Accessor>& positions() const { return positions_; }
    [[nodiscard]] std::size_t vertex_count() const { return positions_ ? positions_->count : 0; }

    /// The primitive's own attribute, or that of a morph target, with an element for each vertex. One that is damaged
    /// is an error if it is for geometry, and else is not found.
    [[nodiscard]] std::optional<Accessor> find(const std::string& name, int width, Use use,
                                               std::optional<std::size_t> target = {}) const;

    [[nodiscard]] std::vector<Index> read_indices() const;

    /// Draco gives separate triangles, whatever the primitive says.
    [[nodiscard]] int mode() const { return draco_ || primitive_.mode < 0 ? TINYGLTF_MODE_TRIANGLES : primitive_.mode; }

private:
    LoadedFile& file_;
    const InputStream& input_;
    const tinygltf::Primitive& primitive_;
    const tinygltf::Value& packing_;
    std::shared_ptr<const draco::Mesh> draco_;
    std::optional<Accessor> positions_;
};

} // namespace hullscope::io::gltf
