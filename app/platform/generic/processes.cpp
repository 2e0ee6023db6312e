// For a system with no folder of its own: the program does all its work in one process.

#include "app/platform/platform.hpp"

namespace hullscope {

std::optional<ChildResult> run_self(const std::vector<std::string>& /*arguments*/, Progress* /*progress*/) {
    return std::nullopt;
}

void limit_this_process(std::uint64_t /*seconds*/, std::uint64_t /*bytes*/) {}

} // namespace hullscope
