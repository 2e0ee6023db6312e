// hullscope inspect: the topology and the LOD Group of files and folders.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

CliCommand inspect_command();

} // namespace hullscope
