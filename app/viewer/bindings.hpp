// The table of commands.
#pragma once

#include "app/scene/command.hpp"
#include "app/viewer/file_chooser.hpp"
#include "app/viewer/folder_table.hpp"
#include "app/viewer/window.hpp"
#include "app/viewer/workbench.hpp"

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

/// Runs the key's command, if it has one. Holding a key repeats only the steps.
void run_key(std::span<const Command> commands, const KeyPress& press);

} // namespace hullscope
