// The hull of points that span only a point, a line or a plane.
#pragma once

#include "engine/hull/convex_hull.hpp"
#include "engine/hull/steps.hpp"

namespace hullscope {

/// `simplex` must be that of `points`, and have a dimension below 3.
ConvexHull flat_hull(std::span<const Vec3> points, const Simplex& simplex);

} // namespace hullscope
