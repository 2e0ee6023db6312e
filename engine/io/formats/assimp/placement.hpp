// Places the meshes of a scene that Assimp has read: by their nodes, their blend shapes and their bones.
#pragma once

#include "engine/io/formats/assimp/imported_scene.hpp"

#include <map>

struct aiScene;

namespace hullscope::io {

/// For each node of an FBX, by its name in the file, those of its mesh's blend shapes in order. NaN is a weight that
/// cannot be applied.
using ShapeWeights = std::map<std::string, std::vector<double>>;

/// From 2.80 on, Blender's COLLADA has a bind shape relative to the armature, where the standard has it in the scene.
enum class Dialect { fbx, collada, blender_collada };

struct Placing {
    Dialect dialect = Dialect::fbx;
    Transform root{1};
    ShapeWeights shape_weights;
};

/// Adds the instances to `result`, which has a piece for each mesh, and poses the pieces. Warns where it cannot.
void place_meshes(const Source& source, const aiScene& scene, const Placing& placing, ImportedScene& result);

} // namespace hullscope::io
