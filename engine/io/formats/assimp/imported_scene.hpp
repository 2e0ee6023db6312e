// What Assimp makes of an FBX or COLLADA file, in a form that can be sent from one process to another.
#pragma once

#include "engine/io/detail/instances.hpp"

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
    std::vector<Piece> pieces;
    std::vector<Instance> instances;
    std::vector<ImportedMaterial> materials;
    std::vector<std::string> embedded_images;
    double metres_per_unit = 1;
    UpAxis up = UpAxis::y;
    std::vector<std::string> warnings;
};

/// These run Assimp, and so may crash on a damaged file.
ImportedScene import_fbx(Source& source);
ImportedScene import_collada(Source& source);

std::string pack(ImportedScene scene);
ImportedScene unpack(const Source& source, std::string_view bytes);

/// Places the instances and loads the textures.
Soup assemble(const Source& source, ImportedScene scene);

} // namespace hullscope::io
