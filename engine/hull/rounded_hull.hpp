// A coarse hull as a file of limited precision holds it.
#pragma once

#include "engine/hull/coarse_hull.hpp"

#include <functional>
#include <optional>

namespace hullscope {

/// Gives the positions that a reader would find in a file that was written from these.
using Rounding = std::function<std::vector<Vec3>(std::vector<Vec3>)>;

/// Makes `hull`, the hull of `points`, again, so that its triangles and figures are those of its vertices after
/// rounding. The vertices themselves are left for the writer to round. An enclosing hull grows until it still encloses.
/// Gives nothing if the rounding leaves no solid, or if twice the size is not enough.
std::optional<CoarseHull> rounded_hull(CoarseHull hull, std::span<const Vec3> points, HullFit fit,
                                       const Rounding& rounded, Progress* progress = nullptr);

} // namespace hullscope
