// CGAL's exact hull, as an independent answer. It has a file of its own because it is slow to compile.
#pragma once

#include "engine/core/vec.hpp"

#include <span>
#include <vector>

namespace hullscope::testing {

struct PeerHull {
    int dimension = 0;
    std::vector<std::array<double, 3>> vertices; ///< The strictly extreme points, sorted.
    std::size_t faces = 0;                       ///< Maximal flat polygons.
    double volume = 0;
};

PeerHull cgal_hull(std::span<const Vec3> input);

/// The triangles of a solid hull, as CGAL gives them, with three positions for each.
std::vector<Vec3> cgal_triangles(std::span<const Vec3> input);

} // namespace hullscope::testing
