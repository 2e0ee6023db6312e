// One row of the table that feeds the keyboard, the buttons and the help sheet.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace hullscope {

struct Command {
    std::string_view name;  ///< The text of its button.
    std::string_view key;   ///< As the help sheet shows it, and the window reports it: "U", "Shift+U", "Ctrl+V", "End".
    std::string_view topic; ///< The heading that it is listed under.
    std::string_view help;
    std::function<void()> action;
};

/// Throws `std::out_of_range` if there is none.
const Command& command_named(std::span<const Command> commands, std::string_view name);

} // namespace hullscope
