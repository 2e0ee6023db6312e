// A convex hull within a budget, as a physics engine wants it: solid, with few vertices and no slivers.
#pragma once

#include "engine/core/vec.hpp"

#include <limits>
#include <span>
#include <vector>

namespace hullscope {

class Progress;

enum class HullFit {
    inside,    ///< Its vertices are input points, chosen for the most volume.
    enclosing, ///< It contains every input point, with the least volume.
};

struct HullBudget {
    static constexpr std::size_t least = 4;
    static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

    std::size_t max_vertices = unlimited;
    std::size_t max_faces = unlimited;
    HullFit fit = HullFit::inside;

    bool operator==(const HullBudget&) const = default;
};

/// Always a solid. Lengths are in the input's unit.
struct CoarseHull {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles; ///< They face outwards, and are exactly convex.
    std::size_t faces = 0;           ///< Nearly coplanar triangles count as one.
    std::vector<Edge> edges;         ///< Those between faces.
    double volume = 0;
    double area = 0;

    double full_volume = 0; ///< Of the exact hull, after any thickening.
    double error = 0;       ///< The largest distance from an input point to the solid.
    double thickness = 0;   ///< What flat input was given. Otherwise 0.
};

/// Searches locally, so the result is good but not proven best. `metres_per_unit` only sizes the thickness of flat
/// input. Throws `Error` where `convex_hull` does, and for a budget below `HullBudget::least`.
CoarseHull coarse_hull(std::span<const Vec3> points, const HullBudget& budget, double metres_per_unit = 1,
                       Progress* progress = nullptr);

} // namespace hullscope
