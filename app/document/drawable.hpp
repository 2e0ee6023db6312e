// A mesh with all that drawing it needs.
#pragma once

#include "app/document/smoothing.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

struct Drawable {
    Mesh mesh;

    /// Smoothed by angle, one entry a triangle. Empty where the file gives every corner a normal.
    std::vector<PackedNormals> smoothed;

    /// Few enough triangles to draw at once on any renderer. Null where the mesh itself is that small.
    std::shared_ptr<const Drawable> draft;

    /// Whether some face is meant to be seen from the front only.
    bool has_one_sided_faces = false;

    /// The file's normals, and smoothed ones where it has none.
    [[nodiscard]] PackedNormals normals(Index triangle) const;
};

using SharedDrawable = std::shared_ptr<const Drawable>;

/// `bounds` encloses the mesh.
Drawable make_drawable(Mesh mesh, const Sphere& bounds, Progress* progress = nullptr);

} // namespace hullscope
