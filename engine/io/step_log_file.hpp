// Reads the log of another program's hull run: JSON Lines, a line a step.
#pragma once

#include "engine/hull/step_log.hpp"

#include <filesystem>

namespace hullscope {

class Progress;

/// `points` is how many the run had. Throws `Error`, with the file, the line and the cause, or `Cancelled`.
StepLog read_step_log(const std::filesystem::path& path, std::size_t points, Progress* progress = nullptr);

/// The same for text, which errors call `name`.
StepLog parse_step_log(std::string_view text, std::string_view name, std::size_t points);

/// By its extension, or else by its first line.
bool is_step_log(const std::filesystem::path& path);

} // namespace hullscope
