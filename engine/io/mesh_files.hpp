// The search of folders for meshes.
#pragma once

#include "engine/core/progress.hpp"

#include <filesystem>
#include <map>
#include <span>
#include <vector>

namespace hullscope {

/// How many 3D files a search passed over, by their extension in lower case.
using UnreadFormats = std::map<std::string, std::size_t>;

struct FoundFiles {
    std::vector<std::filesystem::path> files;
    UnreadFormats unread;
    std::vector<std::filesystem::path> empty_folders; ///< Those that were named, and have no mesh at any depth.
    bool from_folder = false;
};

/// Puts what `mesh_files_below` finds in the place of each folder, and keeps other paths as they are. A file below
/// several of the folders is listed for the first.
FoundFiles find_meshes(std::span<const std::filesystem::path> paths, Progress* progress = nullptr);

} // namespace hullscope
