// What can be shown of a mesh's own surface: its polygons, vertices, normals and back faces.
#pragma once

#include "app/view/picture.hpp"

namespace hullscope {

struct Viewing;

struct SurfaceLayers {
    bool wireframe = false;
    bool vertices = false;
    bool normals = false;
    bool back_faces = true;
    bool colors = true; ///< Vertex colours may be a shader's data, and a texture may hide the form.
};

/// Marks the picture's mesh of `asset`, if it has one, and adds pieces and legend entries.
void draw_surface_layers(Picture& picture, const SharedAsset& asset, const SurfaceLayers& layers,
                         const Viewing& viewing);

} // namespace hullscope
