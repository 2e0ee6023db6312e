// `hullscope`: opens the window.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

CliCommand window_command();

} // namespace hullscope
