// How the program writes a file: as `write_file` does, but no signal ends it while a temporary file exists.
#pragma once

#include <filesystem>
#include <string_view>

namespace hullscope {

/// Ctrl+C takes effect once the file is whole, and a limit on file sizes is an `Error`. For one thread at a time.
void save_file(const std::filesystem::path& path, std::string_view bytes);

/// `check_writable`, with the same care.
void check_can_save(const std::filesystem::path& path);

} // namespace hullscope
