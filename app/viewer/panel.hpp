// The panel on the right: the headline figures, the tabs, and the sections that all tabs share.
#pragma once

#include "app/ui/ui.hpp"
#include "app/viewer/command.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

void draw_panel(Ui& ui, const Area& area, std::span<const Command> commands, Workbench& bench);

} // namespace hullscope
