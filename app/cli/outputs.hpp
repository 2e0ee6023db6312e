// The check that a command makes before it writes any file.
#pragma once

#include <filesystem>
#include <span>

namespace hullscope {

/// Throws if an output is one of the inputs, or is named twice. An empty path stands for an output that is not wanted.
void check_output_paths(std::span<const std::filesystem::path> outputs, std::span<const std::filesystem::path> inputs);

} // namespace hullscope
