// What Assimp makes of an FBX or COLLADA file, in a form that can be sent from one process to another, and the steps
// that make it.
#pragma once

#include "engine/io/detail/instances.hpp"
#include "engine/io/detail/xml.hpp"
#include "engine/io/formats/assimp/fbx.hpp"
#include "engine/io/load.hpp"

#include <assimp/scene.h>

namespace hullscope::io {

struct ImportedTexture {
    std::string reference; ///< Empty for none.
    Index embedded = no_index;
};

struct ImportedMaterial {
    Material plain; ///< Without its texture.
    ImportedTexture colour_map;
    ImportedTexture opacity_map;
    double opacity = 1;
};

struct ImportedScene {
    std::vector<Submesh> submeshes;
    std::vector<Instance> instances;
    std::vector<FileNode> nodes;
    std::vector<ImportedMaterial> materials;
    std::vector<std::string> embedded_images;
    double metres_per_unit = 1;
    UpAxis up = UpAxis::y;
    std::vector<std::string> warnings;
    glm::mat3 turn{1};
    std::vector<Unread> unread;
};

/// From 2.80 on, Blender's COLLADA has a bind shape relative to the armature, where the standard has it in the scene.
enum class Dialect { fbx, collada, blender_collada };

/// What a file says about how its meshes are placed.
struct Placing {
    Dialect dialect = Dialect::fbx;
    Vec3 up{0, 1, 0};
    Vec3 front{0}; ///< The usual one for `up`, unless it is another axis.
    FbxModels models;
};

/// Refuses what Assimp would misread or choke on. Returns the metres in the document's unit.
double check_collada(const InputStream& input, const Xml& xml);

/// `material` may be null.
Submesh convert_mesh(const InputStream& input, const aiMesh& mesh, const aiMaterial* material,
                     ReadAppearance appearance);

/// Adds the nodes and instances to `result`, which has a submesh for each mesh, and poses the submeshes. Warns where it
/// cannot.
void place_meshes(const InputStream& input, const aiScene& scene, const Placing& placing, ImportedScene& result);

std::string pack(ImportedScene scene);

} // namespace hullscope::io
