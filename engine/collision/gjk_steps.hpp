// A record of the iterations with which `overlap` decides. The two bodies overlap exactly when their Minkowski
// difference b − a holds the origin. All points are those of the shapes' cores.
#pragma once

#include "engine/collision/gjk.hpp"

namespace hullscope {

enum class GjkOutcome {
    goes_on,
    gap,       ///< The corner falls short of the origin, so a plane separates the bodies.
    converged, ///< The corner is no nearer to the origin than the simplex, so the distance is known.
    overlap,   ///< The simplex holds the origin, or is within the shapes' rounding of it.
};

struct SimplexCorner {
    Vec3 position;
    Index found_in; ///< The step whose corner it is, from 0.
    bool kept;      ///< Whether the simplex's nearest point needs it.
};

struct GjkStep {
    Vec3 from;      ///< The point of the difference from which it looks at the origin; at first, b's origin − a's.
    Vec3 direction; ///< Of unit length.
    Vec3 on_a;      ///< Furthest against `direction`, in the world.
    Vec3 on_b;      ///< Furthest along it.
    Vec3 corner;    ///< `on_b` − `on_a`, which is the difference's furthest point along it.

    /// Those that the last step kept, and then `corner` unless the outcome is `gap` or `converged`.
    std::vector<SimplexCorner> simplex;
    Vec3 nearest; ///< The simplex's nearest point to the origin, if it has a corner.
    GjkOutcome outcome;
};

struct GjkRun {
    std::vector<GjkStep> steps; ///< At least one.
    std::optional<Vec3> shared; ///< A point of both bodies, if they touch.
    double gap = 0;             ///< Otherwise they are at least this far apart.
};

/// Throws `Error` for a plane, which needs no iterations.
GjkRun record_gjk(const Body& a, const Body& b);

} // namespace hullscope
