// `hullscope hull`: the exact convex hull of a mesh or a cloud.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

CliCommand hull_command();

} // namespace hullscope
