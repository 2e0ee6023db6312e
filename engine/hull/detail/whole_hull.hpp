// Runs the builder to the end, in the order that is quickest.
#pragma once

#include "engine/hull/convex_hull.hpp"

namespace hullscope {

/// `convex_hull`, without first dropping interior points.
ConvexHull whole_hull(std::span<const Vec3> points, Progress* progress = nullptr);

} // namespace hullscope
