// Paths that mean the same on every system, and conversions to the UTF-8 text that the rest of the program holds.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace hullscope {

/// Takes any bytes. Windows reads those that are not UTF-8 in its own code page, as the old program that wrote them
/// did.
std::filesystem::path path_from_utf8(std::string_view text);

std::string to_utf8(const std::filesystem::path& path);

// Use these in place of `absolute`, `lexically_normal` and `weakly_canonical`, which go wrong on Windows. Each gives an
// empty path if it fails.

/// A relative path starts at `base`, and a relative `base` at the current folder.
std::filesystem::path absolute_path(const std::filesystem::path& path, const std::filesystem::path& base = {});

/// Without "." and "..". It looks at no file.
std::filesystem::path normal_path(const std::filesystem::path& path);

/// The one name of a place, whatever links lead to it. Its last steps need not exist.
std::filesystem::path real_path(const std::filesystem::path& path);

/// Whether it is one of Windows's names for a device or a pipe, such as NUL, which std::filesystem takes for files.
bool names_windows_device(const std::filesystem::path& path);

} // namespace hullscope
