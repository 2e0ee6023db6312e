// Turns one glTF primitive into triangles or points.
#pragma once

#include "engine/io/formats/gltf/accessor.hpp"
#include "engine/io/load.hpp"

namespace hullscope::io::gltf {

/// How a mesh stands before any animation plays.
struct RestPose {
    std::span<const double> morph_weights;
    std::span<const Transform> joints; ///< They lead from the mesh to the scene, if it has a skin.
};

Submesh read_primitive(LoadedFile& file, const tinygltf::Primitive& primitive, const RestPose& pose,
                       ReadAppearance appearance);

} // namespace hullscope::io::gltf
