// What the commands do. They run at the start of a frame: a key's in the frame that sees it, a button's in the next.
#pragma once

#include "app/platform/platform.hpp"
#include "app/ui/widgets.hpp"
#include "app/viewer/command_table.hpp"

#include <vector>

namespace hullscope {

struct Chrome;
class Mode;
class Window;
class Workbench;

class Commands {
public:
    /// All three must outlive this object.
    Commands(Workbench& bench, Window& window, Chrome& chrome) : bench_(bench), window_(window), chrome_(chrome) {}

    /// A step that is meant for the first input or for a new cloud is posted, until that has arrived.
    void run(Command command);

    /// Leaves it for the next frame's `run_posted`.
    void post(Command command) { posted_.push_back(command); }
    void run_posted();
    [[nodiscard]] bool pending() const { return !posted_.empty(); }

private:
    void perform(Command command);
    void make_new();
    void switch_turning();
    void attempt_in_mode(bool (Mode::*action)(), const char* otherwise);
    void paste_points();
    void copy_command_line();
    void copy_link();
    void close_topmost();

    Workbench& bench_;
    Window& window_;
    Chrome& chrome_;
    Page* page_ = hosting_page();
    std::vector<Command> posted_;
    bool awaiting_cloud_ = false;
};

struct ButtonLook {
    Emphasis emphasis = Emphasis::plain;
    float width = 0;
    const char* label = nullptr; ///< In place of the table's.
};

/// Posts the command when pressed, and shows its help and key when hovered.
void command_button(Ui& ui, Commands& commands, Command command, const ButtonLook& look = {});

} // namespace hullscope
