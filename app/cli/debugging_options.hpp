// The options for debugging hull code, which `hull`, `render` and the window share.
#pragma once

#include "app/cli/command_line.hpp"
#include "app/document/asset_loader.hpp"

namespace hullscope {

/// --check, --replay, --tolerance, --round-float32, --float32, --epsilon and --past-faults. They write to `options`,
/// which must outlive them.
std::vector<Option> debugging_options(LoadOptions& options);

/// Throws `UsageError` if they contradict each other.
void check_debugging_options(const LoadOptions& options);

/// `inputs`, and the files that the options name.
std::vector<std::filesystem::path> with_debugged_files(std::vector<std::filesystem::path> inputs,
                                                       const LoadOptions& options);

} // namespace hullscope
