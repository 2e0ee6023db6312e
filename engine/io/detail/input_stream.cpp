#include "engine/io/detail/input_stream.hpp"

#include "engine/core/paths.hpp"
#include "engine/io/bytes.hpp"
#include "engine/io/detail/words.hpp"

#include <utf8.h>

#include <cerrno>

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

/// The code units after a byte-order mark. None unless `input` starts with the mark of this width.
template <class Unit>
std::basic_string<Unit> marked_units(InputStream& input) {
    std::basic_string<Unit> units;
    for (const std::endian order : {std::endian::little, std::endian::big}) {
        if (input.remaining() >= sizeof(Unit) && load<Unit>(&input.peek(sizeof(Unit)).front(), order) == 0xfeff) {
            const std::string_view bytes = input.rest();
            if (bytes.size() % sizeof(Unit) != 0) {
                input.fail("the file is cut off in the middle of a character");
            }
            for (std::size_t at = sizeof(Unit); at < bytes.size(); at += sizeof(Unit)) {
                units += load<Unit>(&bytes[at], order);
            }
            input.skip(bytes.size());
        }
    }
    return units;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) {
        take_character(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

} // namespace

InputStream::InputStream(const fs::path& path, Progress* progress)
    : path_(path), name_(to_utf8(path)), progress_(progress) {
    std::error_code error;
    const fs::file_status status =
        names_windows_device(path) ? fs::file_status(fs::file_type::character) : fs::status(path, error);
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
    file_.open(path, std::ios::binary);
    if (!file_) {
        fail("cannot open the file: " + std::generic_category().message(errno));
    }
    if (piped) {
        read_pipe();
    } else if (size_ = fs::file_size(path, error); error) {
        fail("cannot open the file: " + error.message());
    }
    check_limit(size_, PTRDIFF_MAX, "bytes");
}

InputStream::InputStream(std::string bytes, std::string_view name) : name_(name) {
    replace(std::move(bytes));
}

void InputStream::replace(std::string bytes) {
    file_.close();
    buffer_ = std::move(bytes);
    size_ = buffer_.size();
    buffer_offset_ = cursor_ = 0;
}

bool InputStream::decode_text() {
    try {
        if (peek(3).starts_with("\xef\xbb\xbf")) {
            skip(3);
        } else if (const std::u32string wider = marked_units<char32_t>(*this); !wider.empty()) {
            replace(utf8::utf32to8(wider));
            return true;
        } else if (const std::u16string wide = marked_units<char16_t>(*this); !wide.empty()) {
            replace(utf8::utf16to8(wide));
            return true;
        }
        return false;
    } catch (const utf8::exception&) {
        fail("the text is not the UTF-16 or UTF-32 that its byte-order mark declares; save it as UTF-8");
    }
}

void InputStream::read_pipe() {
    std::string bytes;
    std::string block(block_size, '\0');
    while (file_.read(block.data(), block_size).gcount() > 0) {
        report("Reading");
        check_limit(bytes.size() + file_.gcount(), most_piped_bytes, "bytes in a pipe");
        bytes.append(block, 0, file_.gcount());
    }
    replace(std::move(bytes));
}

void InputStream::refill(std::size_t count) {
    if (!file_.is_open()) {
        return;
    }
    buffer_.erase(0, cursor_);
    buffer_offset_ += cursor_;
    cursor_ = 0;
    const std::size_t wanted =
        std::min(std::max(count, buffer_.size() + block_size), static_cast<std::size_t>(remaining()));
    buffer_.reserve(wanted);
    while (buffer_.size() < wanted) {
        const std::size_t filled = buffer_.size();
        report("Reading", offset() + filled, size_);
        buffer_.resize(std::min(wanted, filled + largest_read));
        if (!file_.read(buffer_.data() + filled, static_cast<std::streamsize>(buffer_.size() - filled))) {
            fail(file_.eof() ? "the file became shorter while it was being read" : "cannot read the file");
        }
    }
    if (buffer_.size() == remaining()) {
        file_.close();
    }
}

void InputStream::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", name_, cause));
}

void InputStream::fail_at_offset(std::string_view cause) const {
    fail("at byte offset {}: {}", offset(), cause);
}

void InputStream::fail_at_line(std::size_t line, std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", name_, line, cause));
}

std::string quote(std::string_view text, std::size_t longest) {
    const std::string_view shown = first_characters(text, longest);
    return fmt::format("'{}{}'", printable(shown), shown == text ? "" : "…");
}

std::string as_name(std::string_view text) {
    return std::string(first_characters(trimmed(text), 256));
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
}

} // namespace hullscope::io
