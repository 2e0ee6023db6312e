// The panel's ways of choosing an input.
#pragma once

#include "app/document/workspace.hpp"
#include "app/ui/ui.hpp"
#include "app/viewer/command.hpp"

namespace hullscope {

/// Clouds, hard inputs, samples, recent files and welding.
void draw_input_section(Ui& ui, std::span<const Command> commands, Workspace& workspace);

/// The files that were opened together, if there are several.
void draw_file_list(Ui& ui, std::span<const Command> commands, Workspace& workspace);

} // namespace hullscope
