#include "app/viewer/command.hpp"

#include <algorithm>
#include <stdexcept>

namespace hullscope {

const Command& command_named(std::span<const Command> commands, std::string_view name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    if (found == commands.end()) {
        throw std::out_of_range("there is no command called " + std::string(name));
    }
    return *found;
}

} // namespace hullscope
