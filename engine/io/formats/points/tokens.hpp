// Splits code, or a debugger's dump, into the pieces that matter for finding points in it.
#pragma once

#include <string_view>

namespace hullscope::io::points {

struct Token {
    enum class Kind {
        end,
        number,
        name,
        label, ///< A name that is given a value: x = , "x": , or the x of a watch window's "x 1.5".
        open,  ///< Any bracket.
        close,
        comma, ///< With the next two, what parts numbers, from the weakest to the strongest.
        line_end,
        semicolon,
        ellipsis, ///< Where a debugger stopped printing.
        operation,
        other,
    };

    Kind kind = Kind::line_end;
    std::string_view text;
    double value = 0;
};

/// Removes the next token from `rest`. Skips comments, template arguments, subscripts, addresses and casts.
Token take_token(std::string_view& rest);

} // namespace hullscope::io::points
