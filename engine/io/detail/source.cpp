#include "engine/io/detail/source.hpp"

#include "engine/core/paths.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace hullscope::io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t block_size = 256 << 10;
constexpr std::size_t largest_read = 16 << 20; // so that Cancel is noticed
constexpr std::uint64_t most_piped_bytes = 1 << 30;

/// What a shell passes for `|` and `<(...)`. Any other pipe may have no writer, and opening it would never return.
bool is_shell_pipe(const fs::path& path) {
    return path == "/dev/stdin" || path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

} // namespace

Source::Source(const fs::path& path, Progress* progress) : path_(path), name_(to_utf8(path)), progress_(progress) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) {
        fail("cannot open the file: " + error.message());
    }
    if (fs::is_directory(status)) {
        const fs::directory_iterator listing(path, error);
        fail(error ? "cannot read the folder: " + error.message() : "this is a folder, not a file");
    }
    const bool piped = fs::is_fifo(status) && is_shell_pipe(path);
    if (!piped && !fs::is_regular_file(status)) {
        fail("this is a device, a pipe or a socket, not a regular file");
    }
    file_ = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file_) {
        fail("cannot open the file: " + std::generic_category().message(errno));
    }
    if (piped) {
        read_pipe();
    } else if (size_ = fs::file_size(path, error); error) {
        fail("cannot open the file: " + error.message());
    }
}

Source::Source(std::string bytes, std::string_view name) : name_(name) {
    replace(std::move(bytes));
}

Source::~Source() = default;

void Source::replace(std::string bytes) {
    file_.reset();
    buffer_ = std::move(bytes);
    size_ = buffer_.size();
    buffer_offset_ = cursor_ = 0;
}

void Source::read_pipe() {
    std::string bytes;
    std::string block(block_size, '\0');
    while (file_->read(block.data(), block_size).gcount() > 0) {
        report_progress(progress_, "Reading");
        check_limit(bytes.size() + file_->gcount(), most_piped_bytes, "bytes in a pipe");
        bytes.append(block, 0, file_->gcount());
    }
    replace(std::move(bytes));
}

void Source::refill(std::size_t count) {
    if (!file_) {
        return;
    }
    buffer_.erase(0, cursor_);
    buffer_offset_ += cursor_;
    cursor_ = 0;
    const std::size_t wanted = std::min<std::uint64_t>(std::max(count, buffer_.size() + block_size), remaining());
    buffer_.reserve(wanted);
    while (buffer_.size() < wanted) {
        const std::size_t filled = buffer_.size();
        report_progress(progress_, "Reading", static_cast<double>(offset() + filled) / static_cast<double>(size_));
        buffer_.resize(std::min(wanted, filled + largest_read));
        if (!file_->read(buffer_.data() + filled, static_cast<std::streamsize>(buffer_.size() - filled))) {
            fail(file_->eof() ? "the file became shorter while it was being read" : "cannot read the file");
        }
    }
    if (buffer_.size() == remaining()) {
        file_.reset();
    }
}

void Source::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", name_, cause));
}

void Source::fail_at_offset(std::string_view cause) const {
    fail(fmt::format("at byte offset {}: {}", offset(), cause));
}

void Source::fail_at_line(std::size_t line, std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", name_, line, cause));
}

void Source::fail_limit(std::uint64_t limit, std::string_view things) const {
    fail(fmt::format("too many {}: the limit is {}", things, format_count(static_cast<std::int64_t>(limit))));
}

std::string quote(std::string_view text) {
    std::string_view rest = text;
    for (int shown = 0; shown < 60 && !rest.empty(); ++shown) {
        take_character(rest);
    }
    return fmt::format("'{}{}'", printable(text.substr(0, text.size() - rest.size())), rest.empty() ? "" : "…");
}

} // namespace hullscope::io
