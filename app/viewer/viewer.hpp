// The window's render loop.
#pragma once

#include "app/workbench/launch.hpp"

namespace hullscope {

/// Returns when the window is closed. Throws `Error` if it cannot be opened.
void run_viewer(const Launch& launch);

} // namespace hullscope
