// The panel's ways of choosing an input.
#pragma once

#include "app/ui/ui.hpp"
#include "app/viewer/commands.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

/// Clouds, hard inputs, samples, recent files and welding.
void draw_input_section(Ui& ui, Commands& commands, Workbench& bench);

/// The files that were opened together, if there are several.
void draw_file_list(Ui& ui, Commands& commands, FileList& list);

} // namespace hullscope
