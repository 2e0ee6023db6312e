// The panel on the right: the headline figures, the tabs, and the sections that all tabs share.
#pragma once

#include "app/ui/ui.hpp"
#include "app/viewer/commands.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

class Outliner;

void draw_panel(Ui& ui, const Area& area, Commands& commands, Workbench& bench, Outliner& outliner);

} // namespace hullscope
