// `hullscope render`: a picture of a step, or an animation of a run, with no display.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

CliCommand render_command();

} // namespace hullscope
