#include "engine/io/write_file.hpp"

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

bool names_descriptor(const fs::path& path) {
    return path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

/// The file at the end of a chain of links. It need not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 64 && !names_descriptor(path) && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::error_code replace_file(const fs::path& target, const fs::file_status& earlier, std::string_view bytes) {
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
    std::error_code error = write_and_close(std::move(file), bytes);
    if (!error) {
        fs::rename(temporary, target, error);
    }
    if (error) {
        fs::remove(temporary, ignored);
    }
    return error;
}

std::error_code write_anywhere(const fs::path& path, std::string_view bytes) {
    const fs::path target = follow_links(path);
    if (names_descriptor(target) && target.filename() == "1") {
        // Opened a second time, a redirected output would have two positions, and one text would overwrite the other.
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
        return written && std::fflush(stdout) == 0 ? std::error_code() : last_error();
    }
    std::error_code error;
    const fs::file_status earlier = fs::status(target, error);
    if (!fs::status_known(earlier)) {
        return error;
    }
    if (names_descriptor(target) || (fs::exists(earlier) && !fs::is_regular_file(earlier))) {
        return write_and_close(std::ofstream(target, std::ios::binary | std::ios::app), bytes);
    }
    return replace_file(target, earlier, bytes);
}

} // namespace

void write_file(const fs::path& path, std::string_view bytes) {
    errno = 0;
    if (const std::error_code error = write_anywhere(path, bytes)) {
        throw Error(fmt::format("{}: cannot write the file: {}", to_utf8(path), error.message()));
    }
}

void refuse_to_overwrite(const fs::path& output, std::span<const fs::path> inputs) {
    for (const fs::path& input : inputs) {
        std::error_code missing;
        if (fs::equivalent(output, input, missing)) {
            throw Error(fmt::format("{}: this would overwrite the input {}; name another output", to_utf8(output),
                                    to_utf8(input)));
        }
    }
}

} // namespace hullscope
