// The values after a PLY file's header, one at a time, as text or in either byte order.
#pragma once

#include "engine/io/bytes.hpp"
#include "engine/io/detail/lines.hpp"

namespace hullscope::io::ply {

struct BinaryValues {
    InputStream& input;
    std::endian order;

    double take(Scalar type) {
        const std::size_t size = size_of(type);
        const std::string_view ahead = input.peek(size);
        if (ahead.size() < size) {
            fail("the file is cut off");
        }
        input.skip(size);
        return load_scalar(type, &ahead.front(), order);
    }

    double take_or_nan(Scalar type) { return take(type); }
    void skip(Scalar type) { take(type); }
    void end_row() {}
    [[nodiscard]] bool has_more() { return !trimmed(input.peek(64)).empty(); }
    [[noreturn]] void fail(std::string_view cause) const { input.fail_at_offset(cause); }
};

struct TextValues {
    Lines& lines;
    std::string_view rest; ///< Of the row.

    double take(Scalar /*type*/) { return lines.real(take_value()); }
    double take_or_nan(Scalar /*type*/) { return parse_real(take_value()).value_or(NAN); }
    void skip(Scalar /*type*/) { take_value(); }

    /// A wrong count in the header shows as a row of another length.
    void end_row() {
        if (!trimmed(without_comment(rest)).empty()) {
            fail("this row does not have the values that the header declares; are its counts right?");
        }
        rest = {};
    }

    [[noreturn]] void fail(std::string_view cause) const { lines.fail(cause); }

    /// Moves on to the next row.
    [[nodiscard]] bool has_more() {
        while (const auto line = lines.next()) {
            if (!line->starts_with('#') && !line->starts_with("comment")) {
                rest = *line;
                return true;
            }
        }
        return false;
    }

    std::string_view take_value() {
        if (rest.empty() && !has_more()) {
            fail("the file is cut off: it has fewer rows than its header declares");
        }
        return take_word(rest);
    }
};

} // namespace hullscope::io::ply
