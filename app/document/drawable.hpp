// A mesh with all that drawing it needs.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

struct Drawable {
    Mesh mesh;

    /// Few enough triangles to draw at once on any renderer. Empty where the mesh itself is that small.
    std::vector<Triangle> draft_triangles;
};

using SharedDrawable = std::shared_ptr<const Drawable>;

/// `bounds` encloses the mesh.
Drawable make_drawable(Mesh mesh, const Sphere& bounds, Progress* progress = nullptr);

} // namespace hullscope
