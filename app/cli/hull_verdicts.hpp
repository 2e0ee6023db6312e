// What `hull` adds to its report for --check, --replay and --float32.
#pragma once

#include "app/document/asset_loader.hpp"
#include "engine/report/hull_report.hpp"

namespace hullscope {

/// `run` is the one that the options ask for, unless that is exact. It prints any doubts about the input.
std::vector<HullAppendix> judge_hulls(const Source& source, const Mesh& mesh, const std::optional<JudgedRun>& run,
                                      const LoadOptions& options, double metres_per_unit);

/// The faces that a run ends with, broken or not. It has no volume or area.
ConvexHull last_hull_of(const HullHistory& history);

} // namespace hullscope
