// The materials of a glTF file.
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

/// Adds the file's material `index` to the soup.
Binding add_material(Document& document, int index);

} // namespace hullscope::io::gltf
