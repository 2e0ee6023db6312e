#include "app/viewer/bindings.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::string_view stepping = "Stepping";
constexpr std::string_view looking = "Looking";
constexpr std::string_view files = "Input and output";
constexpr std::string_view program = "Window";

template <class Enum>
void flip(Enum& value) {
    value = static_cast<Enum>(1 - static_cast<int>(value));
}

void paste_points(Workspace& workspace, const std::string& text) {
    if (text.empty()) {
        workspace.tell("The clipboard holds no text");
    } else {
        workspace.open(PastedText{text});
    }
}

void copy_command_line(Workbench& bench, Window& window) {
    const std::optional<std::string> command = bench.command_line();
    if (command) {
        window.set_clipboard(*command);
    }
    bench.workspace.tell(command ? "Copied: " + *command
                                 : "No command line can reopen input that was pasted or edited");
}

/// Each press closes the topmost thing.
void escape(Workbench& bench, Chrome& chrome) {
    if (chrome.chooser.is_open()) {
        chrome.chooser.close();
    } else if (chrome.help_open) {
        chrome.help_open = false;
    } else if (bench.workspace.progress() != nullptr) {
        bench.workspace.cancel();
    } else if (bench.workspace.notice) {
        bench.workspace.notice.reset();
    } else if (chrome.folder_table.shown) {
        chrome.folder_table.shown = false;
    } else if (bench.ready()) {
        bench.mode().clear_selection();
    }
}

} // namespace

std::vector<Command> make_commands(Workbench& bench, Window& window, Chrome& chrome) {
    Workspace& workspace = bench.workspace;
    const auto timeline = [&](void (Timeline::*move)()) {
        return [&bench, move] { (bench.mode().timeline().*move)(); };
    };
    return {
        {"Step", "U", stepping, "Take one step", timeline(&Timeline::step_forward)},
        {"Back", "Shift+U", stepping, "Go back one step", timeline(&Timeline::step_back)},
        {"Next phase", "→", stepping, "Go to the next phase of the step", timeline(&Timeline::phase_forward)},
        {"Last phase", "←", stepping, "Go back one phase", timeline(&Timeline::phase_back)},
        {"Play", "Space", stepping, "Play or pause", timeline(&Timeline::play_or_pause)},
        {"Faster", "↑", stepping, "Play faster", timeline(&Timeline::faster)},
        {"Slower", "↓", stepping, "Play slower", timeline(&Timeline::slower)},
        {"Finish", "End", stepping, "Go to the last step", [&] { bench.mode().timeline().go_to(no_index); }},
        {"Reset", "R", stepping, "Go back to step 0", [&] { bench.mode().timeline().go_to(0); }},

        {"Debug geometry", "D", looking, "Show or hide all debug geometry",
         [&] { workspace.debug_geometry = !workspace.debug_geometry; }},
        {"Frame", "F", looking, "Fit everything in the view", [&] { bench.mode().camera().frame_stage(); }},
        {"Follow", "C", looking, "Turn the camera to each step, or stop",
         [&] { bench.hull().follow_camera = !bench.hull().follow_camera; }},
        {"Indices", "I", looking, "Label points with their index",
         [&] { bench.hull().layers.indices = !bench.hull().layers.indices; }},
        {"Projection", "P", looking, "Perspective or orthographic", [&] { flip(workspace.camera.projection); }},
        {"Up axis", "Z", looking, "Y up or Z up", [&] { flip(workspace.camera.up); }},

        {"New cloud", "N", files, "Make a new cloud",
         [&] { bench.ready() ? bench.mode().make_new() : workspace.open_next_cloud(); }},
        {"Open…", "O", files, "Open a file or a folder", [&] { chrome.chooser.open(workspace); }},
        {"Paste", "Ctrl+V", files, "Take points from the clipboard",
         [&] { paste_points(workspace, window.clipboard()); }},
        {"Next", "Page Down", files, "Open the next file of the list",
         [&] { workspace.open_listed(workspace.listed_position() + 1); }},
        {"Previous", "Page Up", files, "Open the previous file",
         [&] { workspace.open_listed(workspace.listed_position() - 1); }},
        {"Table", "A", files, "Show the table of all listed files",
         [&] { chrome.folder_table.shown = !chrome.folder_table.shown; }},
        {"Save picture", "F12", files, "Save the scene as a PNG", [&] { chrome.snapshot_wanted = true; }},
        {"Copy command line", "Ctrl+C", files, "Copy the command that reopens this step",
         [&] { copy_command_line(bench, window); }},

        {"Next tab", "M", program, "Go to the next tab", [&] { bench.choose_mode(bench.mode_number() + 1); }},
        {"Theme", "T", program, "Dark or light", [&] { flip(workspace.settings.theme); }},
        {"Text size", "L", program, "Normal or large text", [&] { flip(workspace.settings.text_size); }},
        {"Help", "H", program, "Show or hide the keys", [&] { chrome.help_open = !chrome.help_open; }},
        {"Close", "Esc", program, "Close, cancel or deselect", [&] { escape(bench, chrome); }},
        {"Quit", "Ctrl+Q", program, "Quit", [&] { window.close(); }},
    };
}

const Command* command_for(std::span<const Command> commands, const KeyPress& press) {
    const auto command = std::ranges::find(commands, press.key, &Command::key);
    const bool counts =
        command != commands.end() && (!press.repeated || (moves_timeline(*command) && command->name != "Play"));
    return counts ? &*command : nullptr;
}

bool moves_timeline(const Command& command) {
    return command.topic == stepping;
}

} // namespace hullscope
