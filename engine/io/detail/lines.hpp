// Reads an input line by line, whatever its line endings, and turns words into numbers or errors.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/io/detail/words.hpp"

namespace hullscope::io {

class Lines {
public:
    explicit Lines(InputStream& input) : input_(input) {}

    /// The next line, trimmed, or nothing at the end. It stays valid until the next call. Blank lines are skipped, and
    /// so are the fences around text that was copied from Markdown.
    std::optional<std::string_view> next();

    /// The last line as it stands in the file, for tables in which a tab at its start means an empty cell.
    [[nodiscard]] std::string_view untrimmed() const { return untrimmed_; }

    /// Of the last line, from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

    /// What ended the last line: "\n", "\r\n", "\r", or nothing if the input did.
    [[nodiscard]] std::string_view ending() const { return ending_; }

    template <class... Values>
    [[noreturn]] void fail(fmt::format_string<const Values&...> cause, const Values&... values) const {
        fail(fmt::format(cause, values...));
    }

    [[noreturn]] void fail(std::string_view cause) const;

    /// These fail, naming the line, if the word is not what they read.
    [[nodiscard]] double real(std::string_view word) const;
    [[nodiscard]] std::int64_t integer(std::string_view word) const;
    [[nodiscard]] std::uint64_t count(std::string_view word) const;

    /// Removes three coordinates from the front of `text`.
    Vec3 take_point(std::string_view& text, PointOf whole) const;

private:
    std::string_view take_line();

    InputStream& input_;
    std::size_t number_ = 0;
    std::string_view untrimmed_;
    std::string_view ending_;
};

/// The part of `line` before any #.
inline std::string_view without_comment(std::string_view line) {
    return line.substr(0, line.find('#'));
}

} // namespace hullscope::io
