// The hidden command with which the program runs Assimp in a process of its own.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

CliCommand import_command();

} // namespace hullscope
