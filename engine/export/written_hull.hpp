// One hull as a file format holds it, and what the user must know of that.
#pragma once

#include "engine/export/export_hulls.hpp"

namespace hullscope {

/// Throws `Error` if the request's format is too coarse for it.
CoarseHull hull_as_written(std::span<const Vec3> points, const HullBudget& budget, SceneFormat format,
                           double metres_per_unit, Progress* progress);

std::vector<std::string> notes_on(const HullRequest& request, std::span<const CoarseHull> hulls,
                                  double metres_per_unit);

} // namespace hullscope
