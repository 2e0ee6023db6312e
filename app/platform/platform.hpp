// The calls to the operating system that standard C++ has no words for.
#pragma once

#include "engine/core/progress.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hullscope {

/// Where programs keep the user's settings, if the system says.
std::optional<std::filesystem::path> configuration_folder();

/// Whether standard error is a terminal.
bool messages_go_to_a_terminal();

struct ChildResult {
    enum class End { succeeded, failed, crashed, ran_too_long };

    End end = End::succeeded;
    std::string output;
};

/// Starts this program again with `arguments`, and collects its standard output. Cancelling ends it. Gives nothing on a
/// system where that cannot be done.
std::optional<ChildResult> run_self(const std::vector<std::string>& arguments, Progress* progress);

/// From now on this process may use that much more processor time and memory, and leaves no core dump.
void limit_this_process(std::uint64_t seconds, std::uint64_t bytes);

} // namespace hullscope
