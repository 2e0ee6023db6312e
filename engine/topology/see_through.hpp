// How much of a mesh's outline is gaps.
#pragma once

#include "engine/mesh/cutouts.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

/// From one direction, the outline is the silhouette with its enclosed gaps filled. This is the area of the gaps over
/// that of the outline, both summed over evenly spread directions, from 0 to 1. Cut-out texels are gaps.
/// `bounds` is the mesh's smallest enclosing sphere.
double measure_see_through(const Mesh& mesh, const Cutouts& cutouts, const Sphere& bounds,
                           Progress* progress = nullptr);

} // namespace hullscope
