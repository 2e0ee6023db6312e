#include "app/viewer/command_table.hpp"

#include "app/platform/platform.hpp"

#include <algorithm>
#include <array>

namespace hullscope {
namespace {

constexpr auto table = std::to_array<CommandRow>({
    {Command::step, "Step", "U", Topic::stepping, "Take one step"},
    {Command::back, "Back", "Shift+U", Topic::stepping, "Go back one step"},
    {Command::next_phase, "Next phase", "→", Topic::stepping, "Go to the next phase of the step"},
    {Command::last_phase, "Last phase", "←", Topic::stepping, "Go back one phase"},
    {Command::play, "Play", "Space", Topic::stepping, "Play or pause"},
    {Command::faster, "Faster", "↑", Topic::stepping, "Play faster"},
    {Command::slower, "Slower", "↓", Topic::stepping, "Play slower"},
    {Command::finish, "Finish", "End", Topic::stepping, "Go to the last step"},
    {Command::reset, "Reset", "R", Topic::stepping, "Go back to step 0"},
    {Command::first_fault, "First fault", "X", Topic::stepping, "Go to the first fault of a replay or check"},

    {Command::debug_geometry, "Debug geometry", "D", Topic::looking, "Show or hide all debug geometry"},
    {Command::frame, "Frame", "F", Topic::looking, "Fit everything, or the selected object"},
    {Command::turn, "Turn", "C", Topic::looking, "Stop turning to hidden steps, or start"},
    {Command::labels, "Labels", "I", Topic::looking, "Label points with their index"},
    {Command::projection, "Projection", "P", Topic::looking, "Perspective or orthographic"},
    {Command::up_axis, "Up axis", "Z", Topic::looking, "Y up or Z up"},

    {Command::new_cloud, "New cloud", "N", Topic::files, "Make a new cloud"},
    {Command::open, "Open…", "O", Topic::files, "Open a file or a folder"},
    {Command::paste, "Paste", "Ctrl+V", Topic::files, "Take points from the clipboard"},
    {Command::undo, "Undo", "Ctrl+Z", Topic::files, "Take back the last edit"},
    {Command::redo, "Redo", "Ctrl+Y", Topic::files, "Make that edit again"},
    {Command::save, "Save", "Ctrl+S", Topic::files, "Save what was edited"},
    {Command::next_file, "Next", "Page Down", Topic::files, "Open the next file of the list"},
    {Command::previous_file, "Previous", "Page Up", Topic::files, "Open the previous file"},
    {Command::file_table, "Table", "A", Topic::files, "Show the table of all listed files"},
    {Command::save_picture, "Save picture", "F12", Topic::files, "Save the scene as a PNG"},
    {Command::copy_command_line, "Copy command line", "Ctrl+C", Topic::files, "Copy what reopens this picture"},

    {Command::next_tab, "Next tab", "M", Topic::window, "Go to the next tab"},
    {Command::panel, "Panel", "Tab", Topic::window, "Hide or show the panel"},
    {Command::full_screen, "Full screen", "F11", Topic::window, "Fill the screen, or stop"},
    {Command::theme, "Theme", "T", Topic::window, "Dark or light"},
    {Command::text_size, "Text size", "L", Topic::window, "Normal or large text"},
    {Command::help, "Help", "H", Topic::window, "Show or hide the keys"},
    {Command::close, "Close", "Esc", Topic::window, "Close, cancel or deselect"},
    {Command::quit, "Quit", "Ctrl+Q", Topic::window, "Quit"},
});

static_assert(table.back().command == Command::quit && table.size() == static_cast<std::size_t>(Command::quit) + 1 &&
              std::ranges::is_sorted(table, {}, &CommandRow::command));

} // namespace

std::span<const CommandRow> command_table() {
    return table;
}

const CommandRow& row_of(Command command) {
    return table.at(static_cast<std::size_t>(command));
}

std::optional<Command> command_for(std::string_view key) {
    const auto row = std::ranges::find(table, key, &CommandRow::key);
    return row != table.end() ? std::optional(row->command) : std::nullopt;
}

const char* name_of(Topic topic) {
    return std::array{"Stepping", "Looking", "Input and output", "Window"}[static_cast<std::size_t>(topic)];
}

std::string_view key_of(Command command) {
    const Page* page = hosting_page();
    return page != nullptr && page->browser_keeps(row_of(command).key) ? "" : row_of(command).key;
}

bool repeats(Command command) {
    return row_of(command).topic == Topic::stepping && command != Command::play;
}

} // namespace hullscope
