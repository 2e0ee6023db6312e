// The work of `hullscope hull` on one input: read it, find its hulls and write its files.
#pragma once

#include "app/cli/hull_options.hpp"
#include "engine/report/hull_report.hpp"

namespace hullscope {

struct HullJobResult {
    HullReport report;
    std::vector<std::filesystem::path> written; ///< The files of hulls.
};

/// Throws `Error` if an output is one of the other files that a command reads.
using OutputGuard = std::function<void(const std::filesystem::path& output)>;

/// Prints warnings and notes, and on a terminal its progress. Throws `Error`.
HullJobResult run_hull_job(const HullOptions& options, const OutputGuard& guard = {});

} // namespace hullscope
