// The sheet of all commands and gestures. Each command's line is also its button, for those who have no keyboard.
#pragma once

#include "app/viewer/commands.hpp"

namespace hullscope {

void draw_help(Ui& ui, const Area& area, Commands& commands);

} // namespace hullscope
