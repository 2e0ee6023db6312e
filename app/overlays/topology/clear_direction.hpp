// From where a detail of a mesh can be seen.
#pragma once

#include "app/view/camera.hpp"
#include "engine/mesh/mesh.hpp"

namespace hullscope {

struct Sight {
    std::vector<Vec3> outline; ///< A point, an edge or a loop on the mesh. Empty for a body that fills `bounds`.
    Sphere bounds;
};

/// A direction towards the viewer that shows the outline's shape with little in the way. It prefers the camera's own,
/// and then those near it and above. On a large mesh it tries only a few, since a frame waits for it.
Vec3 clear_direction(const Mesh& mesh, const Sight& sight, const Camera& camera);

} // namespace hullscope
