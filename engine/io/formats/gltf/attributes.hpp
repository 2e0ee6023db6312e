// The indices and vertex attributes of one primitive, whether or not Draco has packed them.
#pragma once

#include "engine/io/formats/gltf/accessor.hpp"

namespace draco {
class Mesh;
}

namespace hullscope::io::gltf {

class Attributes {
public:
    Attributes(Document& document, const tinygltf::Primitive& primitive);
    ~Attributes();

    /// Nothing if the primitive has no such attribute.
    [[nodiscard]] std::optional<Accessor> find(const std::string& name, int width) const;

    /// Each is checked against `vertex_count`. A primitive without indices gives 0, 1, 2 and so on.
    [[nodiscard]] std::vector<Index> indices(std::size_t vertex_count) const;

    /// Draco gives separate triangles, whatever the primitive says.
    [[nodiscard]] int mode() const;

private:
    [[nodiscard]] Accessor unpack(int id, int width, bool normalized) const;

    Document& document_;
    const tinygltf::Primitive& primitive_;
    std::unique_ptr<draco::Mesh> draco_;
};

} // namespace hullscope::io::gltf
