// Which unit a file is read in, and the doubts about it: the same for every command.
#pragma once

#include "engine/report/report.hpp"

namespace hullscope {

struct UnitChoice {
    double metres_per_unit = 1;
    UnitSource source = UnitSource::assumed;
    std::vector<std::string> warnings;
};

/// `radius` is that of a mesh's smallest enclosing sphere, in its own unit. A point cloud has none here, since no size
/// is odd for it.
UnitChoice choose_unit(std::optional<double> stated_metres_per_unit, std::optional<double> radius,
                       const ReportSettings& settings);
UnitChoice choose_unit(const Measures& measures, const ReportSettings& settings);

} // namespace hullscope
