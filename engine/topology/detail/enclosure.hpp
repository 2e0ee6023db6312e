// Which closed surfaces lie inside another.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

#include <span>

namespace hullscope {

/// A closed patch.
struct Shell {
    Index patch;
    std::span<const Index> triangles;
    Aabb bounds;
    double volume; ///< Not signed.
};

/// For each of `inner`, whether it lies inside `outer`. Touching from within counts. A shell is judged by its six
/// extreme vertices and some two dozen of its faces, so a spike through the wall of `outer` may be missed.
std::vector<bool> lie_inside(const Mesh& mesh, std::span<const Shell* const> inner, const Shell& outer);

} // namespace hullscope
