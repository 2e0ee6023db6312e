// The table of commands.
#pragma once

#include "app/viewer/command.hpp"
#include "app/viewer/file_chooser.hpp"
#include "app/viewer/folder_table.hpp"
#include "app/viewer/window.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

/// The window's state that belongs to no mode.
struct Chrome {
    bool help_open = false;
    bool snapshot_wanted = false;
    FileChooser chooser;
    FolderTable folder_table;
};

/// All three must outlive the table.
std::vector<Command> make_commands(Workbench& bench, Window& window, Chrome& chrome);

/// Null if the key has none. Holding a key repeats only the steps.
const Command* command_for(std::span<const Command> commands, const KeyPress& press);

bool moves_timeline(const Command& command);

} // namespace hullscope
