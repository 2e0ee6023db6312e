// Reads meshes and point lists. docs/formats.md says what is read from each format.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/mesh/soup.hpp"

#include <filesystem>
#include <string_view>

namespace hullscope {

/// Whether to fill all of `Soup::appearance`, which takes time and memory, or only its diagonals.
enum class ReadAppearance { no, yes };

/// Recognises the format by content. Throws `Error`, with the file, the place and the cause, or `Cancelled`.
Soup load_file(const std::filesystem::path& path, Progress* progress = nullptr);

/// The same, with all of `Soup::appearance`.
Soup load_file_with_appearance(const std::filesystem::path& path, Progress* progress = nullptr);

/// Reads pasted text as a file would be read: rows of points, code, or a debugger's dump. Errors call the text `name`.
Soup parse_points(std::string_view text, std::string_view name);

/// In any letter case. Point lists do not count, so that a search of a folder skips README.txt and report.csv.
bool has_mesh_extension(const std::filesystem::path& path);

/// Meshes and point lists, in any letter case.
bool has_readable_extension(const std::filesystem::path& path);

/// The files with a mesh extension at any depth, sorted by path. Links are followed, except to a folder that holds the
/// link, and each file is listed once. A folder that cannot be read is listed itself, so that loading it reports the
/// cause.
std::vector<std::filesystem::path> mesh_files_below(const std::filesystem::path& folder);

} // namespace hullscope
