// What the commands do, and when. Keys and buttons post them, and they run at the start of a frame.
#pragma once

#include "app/ui/widgets.hpp"
#include "app/viewer/command_table.hpp"

#include <vector>

namespace hullscope {

struct Chrome;
class Window;
class Workbench;

class Commands {
public:
    /// All three must outlive this object.
    Commands(Workbench& bench, Window& window, Chrome& chrome) : bench_(bench), window_(window), chrome_(chrome) {}

    void post(Command command) { posted_.push_back(command); }

    /// Runs those that were posted, in order. One that is meant for an input that has not yet arrived stays posted.
    void run();
    [[nodiscard]] bool pending() const { return !posted_.empty(); }

private:
    [[nodiscard]] bool must_wait(Command command) const;
    void perform(Command command);
    void make_new();
    void paste_points();
    void ask_for_snapshot();
    void copy_command_line();
    void close_topmost();

    Workbench& bench_;
    Window& window_;
    Chrome& chrome_;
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
