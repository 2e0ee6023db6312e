// Turns one glTF primitive into triangles or points.
#pragma once

#include "engine/io/detail/instances.hpp"
#include "engine/io/formats/gltf/accessor.hpp"
#include "engine/io/formats/gltf/materials.hpp"

namespace hullscope::io::gltf {

/// The shape that a mesh has before any animation plays.
struct Pose {
    std::span<const double> morph_weights;
    std::span<const Transform> joints; ///< From the mesh to the scene. Empty if it has no skin.
};

Piece read_primitive(Document& document, const tinygltf::Primitive& primitive, const Binding& binding,
                     const Pose& pose);

} // namespace hullscope::io::gltf
