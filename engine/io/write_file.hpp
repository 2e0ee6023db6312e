// Writes outputs so that nothing is ever lost.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace hullscope {

/// Writes the whole file, or throws `Error` and leaves any earlier one as it was. Keeps the earlier file's permissions
/// and follows a symbolic link. A device or a pipe, such as /dev/stdout, is written to directly.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws `Error` if `output` is one of `inputs`, under any name.
void refuse_to_overwrite(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

} // namespace hullscope
