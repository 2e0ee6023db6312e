// The commands, and the one table that feeds the keyboard, the buttons and the help sheet.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace hullscope {

enum class Command {
    step,
    back,
    next_phase,
    last_phase,
    play,
    faster,
    slower,
    finish,
    reset,
    first_fault,
    debug_geometry,
    frame,
    turn,
    labels,
    projection,
    up_axis,
    new_cloud,
    open,
    paste,
    undo,
    redo,
    save,
    next_file,
    previous_file,
    file_table,
    save_picture,
    copy_command_line,
    next_tab,
    panel,
    full_screen,
    theme,
    text_size,
    help,
    close,
    quit,
};

/// The headings of the help sheet. The commands of `stepping` are those that move the timeline.
enum class Topic { stepping, looking, files, window };

struct CommandRow {
    Command command;
    const char* label;    ///< The text of its button.
    std::string_view key; ///< As the help sheet shows it, and the window reports it: "U", "Shift+U", "Ctrl+V", "End".
    Topic topic;
    std::string_view help;
};

/// In the order of `Command`.
std::span<const CommandRow> command_table();

const CommandRow& row_of(Command command);
std::optional<Command> command_for(std::string_view key);
const char* name_of(Topic topic);

/// Its key, or nothing where a browser keeps that for itself.
std::string_view key_of(Command command);

/// Whether it runs again while its key is held.
bool repeats(Command command);

} // namespace hullscope
