#include "engine/export/write_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

namespace hullscope {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_and_close(std::ofstream file, std::string_view bytes) {
    if (file) {
        file << bytes;
        file.close();
    }
    return file ? std::error_code() : last_error();
}

/// Also on Windows, which has no name of its own for it.
bool names_standard_output(const fs::path& path) {
    return path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

bool names_descriptor(const fs::path& path) {
    return names_standard_output(path) || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

/// The file at the end of a chain of links. It need not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 64 && !names_descriptor(path) && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// Windows would only say that no such file exists, until the work is done and the renaming fails.
void check_name([[maybe_unused]] const fs::path& path) {
#ifdef _WIN32
    const std::wstring name = path.filename().native();
    if (name.size() > 255 || name.find_first_of(L"<>:\"|?*") != std::wstring::npos) {
        throw Error(to_utf8(path) +
                    ": cannot write the file: on Windows a name has at most 255 characters, and none of "
                    "< > : \" | ? *");
    }
#endif
}

/// Without `bytes` it only tries.
std::error_code replace_file(const fs::path& target, std::optional<std::string_view> bytes) {
    check_name(target);
    std::error_code error;
    const fs::file_status earlier = fs::status(target, error);
    if (!fs::status_known(earlier)) {
        return error;
    }
    // Renaming would succeed over a file that was made read-only to protect it.
    if (fs::exists(earlier) && !std::ofstream(target, std::ios::app)) {
        return last_error();
    }
    std::random_device entropy;
    const fs::path temporary = target.parent_path() / fmt::format(".hullscope-{:08x}{:08x}", entropy(), entropy());
    std::ofstream file(temporary, std::ios::binary);
    if (!file) {
        return last_error();
    }
    std::error_code ignored; // some file systems have no permissions
    if (fs::exists(earlier)) {
        fs::permissions(temporary, earlier.permissions(), ignored);
    }
    error = write_and_close(std::move(file), bytes.value_or(""));
    if (!error && bytes) {
        fs::rename(temporary, target, error);
    }
    fs::remove(temporary, ignored);
    return error;
}

std::error_code write_directly(const fs::path& target, std::string_view bytes) {
    if (names_standard_output(target)) {
        // Opened a second time, a redirected output would have two positions, and one text would overwrite the other.
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
        return written && std::fflush(stdout) == 0 ? std::error_code() : last_error();
    }
    return write_and_close(std::ofstream(target, std::ios::binary | std::ios::app), bytes);
}

const char* remedy_for(std::error_code error) {
#ifdef _WIN32
    if (error == std::errc::permission_denied) {
        return "close it in any program that has it open, or name another place";
    }
#endif
    return error == std::errc::no_such_file_or_directory ? "make its folder first" : "name another place";
}

void throw_if_failed(const fs::path& path, std::error_code error) {
    if (error) {
        throw Error(
            fmt::format("{}: cannot write the file: {}; {}", to_utf8(path), error.message(), remedy_for(error)));
    }
}

} // namespace

std::optional<fs::path> file_behind(const fs::path& path) {
    const fs::path target = follow_links(path);
    std::error_code reported_on_writing;
    const bool direct =
        names_descriptor(target) || names_windows_device(target) || fs::is_other(target, reported_on_writing);
    return direct ? std::nullopt : std::optional(target);
}

void write_file(const fs::path& path, std::string_view bytes) {
    const std::optional<fs::path> file = file_behind(path);
    errno = 0;
    throw_if_failed(path, file ? replace_file(*file, bytes) : write_directly(follow_links(path), bytes));
}

void check_writable(const fs::path& path) {
    if (const std::optional<fs::path> file = file_behind(path)) {
        throw_if_failed(path, replace_file(*file, std::nullopt));
    } else if (std::error_code closed;
               !names_standard_output(path) && !names_windows_device(path) && !fs::exists(path, closed)) {
        throw_if_failed(path, std::make_error_code(std::errc::bad_file_descriptor));
    }
}

} // namespace hullscope
