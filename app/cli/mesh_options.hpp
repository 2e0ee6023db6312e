// The options that say how a mesh is read and judged, for every command that opens one. Each writes to its argument,
// which must outlive it.
#pragma once

#include "app/cli/command_line.hpp"
#include "engine/mesh/outline.hpp"
#include "engine/report/report.hpp"

namespace hullscope {

Option weld_option(Weld& weld);
Option all_parts_option(Roles& roles);
Option object_option(std::optional<std::string>& name);
Option unit_option(ReportSettings& settings);
Option force_unit_option(ReportSettings& settings);
Option scale_option(ReportSettings& settings);
Option shading_option(ReportSettings& settings);

/// It throws `Error` if the file cannot be read or has a mistake.
Option rules_option(ReportSettings& settings);

} // namespace hullscope
