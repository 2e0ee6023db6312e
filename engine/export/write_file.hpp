// Writes outputs so that nothing is ever lost.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace hullscope {

/// Writes the whole file, or throws `Error` and leaves any earlier one as it was. Keeps the earlier file's permissions
/// and follows a symbolic link. A device or a pipe, such as /dev/stdout, is written to directly.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws what `write_file` would, short of running out of room, and changes nothing. A pipe is not tried.
void check_writable(const std::filesystem::path& path);

/// The file that `write_file` would make or replace, at the end of any links. None if it would write directly.
std::optional<std::filesystem::path> file_behind(const std::filesystem::path& path);

} // namespace hullscope
