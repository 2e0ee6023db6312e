// The panel on the right: the headline figures, the tabs, and the sections that all tabs share.
#pragma once

#include "app/ui/ui.hpp"
#include "app/viewer/commands.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

void draw_panel(Ui& ui, const Area& area, Commands& commands, Workbench& bench);

} // namespace hullscope
