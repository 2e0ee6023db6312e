// How the program opens a file that the user names.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/mesh/soup.hpp"

#include <filesystem>

namespace hullscope {

/// Throws `Error` or `Cancelled`, as `load_file` does.
Soup open_file(const std::filesystem::path& path, Progress* progress = nullptr);

} // namespace hullscope
