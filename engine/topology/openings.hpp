// The holes that one sees through an object, whether its parts, their overlaps or its cut-out textures make them.
#pragma once

#include "engine/mesh/cutouts.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope {

enum class OpeningCause { geometry, material };

/// Where an opening is narrowest, in the mesh's own coordinates.
struct Opening {
    OpeningCause cause = OpeningCause::geometry;
    Vec3 center{0};
    Vec3 axis{0};          ///< A unit vector through it.
    double radius = 0;     ///< Of the largest ball that passes.
    std::vector<Vec3> rim; ///< Its outline, a closed curve around the axis.
};

/// An estimate: the holes that a straight line passes through, and that are there both before and after thickening by
/// about 1% of the diameter.
struct Openings {
    std::int64_t count = 0;
    std::int64_t from_materials = 0; ///< The part of `count` that would close if every material were opaque.
    std::vector<Opening> places;     ///< One for each, if they were asked for.
};

enum class OpeningDetail { count, places };

/// Every part of `mesh` counts, also one that is named as collision. A point cloud has none.
Openings find_openings(const Mesh& mesh, OpeningDetail detail = OpeningDetail::count, Progress* progress = nullptr);

/// `bounds` is the mesh's smallest enclosing sphere.
HULLSCOPE_DEPRECATED("use find_openings(mesh)")
Openings find_openings(const Mesh& mesh, const Cutouts& cutouts, const Sphere& bounds,
                       OpeningDetail detail = OpeningDetail::count, Progress* progress = nullptr);

} // namespace hullscope
