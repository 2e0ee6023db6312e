#include "engine/io/detail/lines.hpp"

#include "engine/core/from_chars.hpp"

namespace hullscope::io {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Looks at a short stretch at a time, so that a file with only one kind of ending is not searched to its end for the
/// other kind at every line.
std::size_t find_line_end(std::string_view text, std::size_t from) {
    constexpr std::size_t stretch = 256;
    for (; from < text.size(); from += stretch) {
        const std::string_view ahead = text.substr(from, stretch);
        const std::size_t feed = ahead.find('\n');
        if (const std::size_t end = std::min(feed, ahead.substr(0, feed).find('\r')); end != npos) {
            return from + end;
        }
    }
    return npos;
}

/// Joining files leaves byte-order marks inside, web pages indent with no-break spaces, and ZBrush ends with C's NUL.
/// The zeros of a failed copy are many more, and stay.
std::string_view without_marks(std::string_view line) {
    while (line.starts_with("\xef\xbb\xbf") || line.starts_with("\xc2\xa0")) {
        line.remove_prefix(line[0] == '\xef' ? 3 : 2);
    }
    for (int most = 8; most > 0 && line.ends_with('\0'); --most) {
        line.remove_suffix(1);
    }
    return line;
}

} // namespace

std::string_view Lines::take_line() {
    ++number_;
    std::string_view ahead = input_.peek(1);
    std::size_t end = find_line_end(ahead, 0);
    while (end == npos && ahead.size() < input_.remaining()) {
        const std::size_t searched = ahead.size();
        if (searched >= limits::line_bytes) {
            fail("the line is longer than the limit of {} MB", limits::line_bytes >> 20);
        }
        ahead = input_.peek(2 * searched);
        end = find_line_end(ahead, searched);
    }
    if (end == npos) {
        ending_ = "";
        input_.skip(ahead.size());
        return ahead;
    }
    if (ahead[end] == '\n') {
        ending_ = "\n";
    } else {
        ahead = input_.peek(end + 2);
        ending_ = ahead.substr(end).starts_with("\r\n") ? "\r\n" : "\r";
    }
    input_.skip(end + ending_.size());
    return ahead.substr(0, end);
}

std::optional<std::string_view> Lines::next() {
    while (input_.remaining() > 0) {
        untrimmed_ = without_marks(take_line());
        const std::string_view line = trimmed(untrimmed_);
        if (number_ % 0x10000 == 0) {
            input_.report("Reading", input_.offset(), input_.size());
        }
        if (!line.empty() && !line.starts_with("```")) {
            return line;
        }
    }
    return std::nullopt;
}

void Lines::fail(std::string_view cause) const {
    const bool unfinished = ending_.empty() && input_.remaining() == 0 && number_ > 1;
    const bool said = contains(cause, "cut off");
    input_.fail_at_line(number_, fmt::format("{}{}", cause, unfinished && !said ? " (the file may be cut off)" : ""));
}

double Lines::real(std::string_view word) const {
    const std::optional<double> value = parse_real(word);
    if (!value) {
        fail(word.empty() ? "a number is missing" : quote(word) + " is not a number");
    }
    return *value;
}

std::int64_t Lines::integer(std::string_view word) const {
    const std::optional<std::int64_t> value = parse_integer(word);
    if (!value) {
        fail(word.empty() ? "a number is missing" : quote(word) + " is not a whole number that can count or index");
    }
    return *value;
}

std::uint64_t Lines::count(std::string_view word) const {
    const std::int64_t value = integer(word);
    if (value < 0) {
        fail("the count {} is negative", value);
    }
    return static_cast<std::uint64_t>(value);
}

Vec3 Lines::take_point(std::string_view& text, PointOf whole) const {
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        skip_spaces(text);
        if (text.empty()) {
            fail("a vertex needs 3 coordinates, but this one has {}", axis);
        }
        // Nearly every number is plain, and then it need not be searched for its end first.
        const char* end = text.data() + text.size();
        const auto [stop, error] = from_chars(text, point[axis]);
        if (error == std::errc() && (stop == end || is_space(*stop))) {
            text = {stop, end};
        } else {
            point[axis] = real(take_word(text));
        }
    }
    check_point(point, whole, *this);
    return point;
}

} // namespace hullscope::io
