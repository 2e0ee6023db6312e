// How the program writes a file: as `write_file` does, but no signal ends it while a temporary file exists.
#pragma once

#include <filesystem>
#include <string_view>

namespace hullscope {

/// Ctrl+C takes effect once the file is whole, and a limit on file sizes is an `Error`. Threads take turns.
void save_file(const std::filesystem::path& path, std::string_view bytes);

/// The same, but replaces no file: a name that is taken gets a number. Returns the file that it made.
std::filesystem::path save_new_file(const std::filesystem::path& first_choice, std::string_view bytes);

/// `check_writable`, with the same care.
void check_can_save(const std::filesystem::path& path);

} // namespace hullscope
