// The materials of a glTF file. Each joins the soup when it is first used.
#pragma once

#include "engine/io/formats/gltf/document.hpp"

#include <glm/mat3x2.hpp>

namespace hullscope::io::gltf {

/// A material, and how a primitive's UVs address its texture.
struct Binding {
    Index material = no_index;
    int uv_set = 0;
    glm::dmat3x2 uv_transform{1};
};

class Materials {
public:
    explicit Materials(Document& document) : document_(document) {}

    /// `index` is the file's, or −1 for none.
    Binding use(int index);

private:
    Binding add(int index);
    void add_texture(int index, Material& material);

    Document& document_;
    std::map<int, Binding> used_;
};

} // namespace hullscope::io::gltf
