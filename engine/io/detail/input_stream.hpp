// The bytes of one input, read front to back through a small buffer, and the errors that name it.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace hullscope::io {

/// A file is not mapped into memory, because one that is saved again while we read it would end the process.
class InputStream {
public:
    /// Throws `Error` if the file cannot be opened.
    InputStream(const std::filesystem::path& path, Progress* progress);

    /// Bytes with no file behind them, and so with no side files.
    InputStream(std::string bytes, std::string_view name);

    /// The bytes ahead: `count` or more, unless the input ends first. They stay valid until the next `peek`.
    std::string_view peek(std::size_t count) {
        if (buffer_.size() - cursor_ < count) {
            refill(count);
        }
        return {buffer_.data() + cursor_, buffer_.size() - cursor_};
    }

    /// `count` must not exceed what `peek` returned.
    void skip(std::size_t count) { cursor_ += count; }

    /// Takes back the last `count` bytes that were skipped since the last `peek`.
    void step_back(std::size_t count) { cursor_ -= count; }

    /// All that is left.
    std::string_view rest() { return peek(static_cast<std::size_t>(remaining())); }

    /// From here on, `bytes` are read in place of the input.
    void replace(std::string bytes);

    /// Drops a byte-order mark at the start. Text that it declares to be UTF-16 or UTF-32 is read on as UTF-8.
    /// Returns whether it was, and so whether the bytes ahead are no longer those of the file.
    bool decode_text();

    [[nodiscard]] std::uint64_t offset() const { return buffer_offset_ + cursor_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] std::uint64_t remaining() const { return size_ - offset(); }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; } ///< Empty if there is no file.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Progress* progress() const { return progress_; }

    /// Says that `done` of `total` are behind us in this stage. Throws `Cancelled`.
    void report(const char* stage, std::uint64_t done = 0, std::uint64_t total = 1) const {
        report_progress(progress_, stage, static_cast<double>(done) / static_cast<double>(total));
    }

    template <class... Values>
    [[noreturn]] void fail(fmt::format_string<const Values&...> cause, const Values&... values) const {
        fail(fmt::format(cause, values...));
    }

    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void fail_at_offset(std::string_view cause) const;
    [[noreturn]] void fail_at_line(std::size_t line, std::string_view cause) const;

    /// Fails if `count` of `things` is more than `limit`.
    void check_limit(std::uint64_t count, std::uint64_t limit, std::string_view things) const {
        if (count > limit) {
            fail("too many {}: the limit is {}", things, format_count(static_cast<std::int64_t>(limit)));
        }
    }

private:
    void refill(std::size_t count);
    void read_pipe();

    std::filesystem::path path_;
    std::string name_;
    Progress* progress_ = nullptr;
    std::ifstream file_;     ///< Closed once all of the input is in the buffer.
    std::uint64_t size_ = 0; ///< It also fits a `size_t`.
    std::string buffer_;
    std::uint64_t buffer_offset_ = 0;
    std::size_t cursor_ = 0;
};

/// A piece of a file for a message: in quotes, cut to `longest` characters, and safe to print.
std::string quote(std::string_view text, std::size_t longest = 60);

/// The name of a part or a material: its bytes, trimmed and cut to a length that can be shown.
std::string as_name(std::string_view text);

/// A name or a path for a message.
inline std::string quote_name(std::string_view text) {
    return quote(text, 256);
}

/// The line, from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

} // namespace hullscope::io
