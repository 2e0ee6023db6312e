// Splits code, or a debugger's dump, into the pieces that matter for finding points in it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace hullscope::io::points {

struct Token {
    enum class Kind {
        number,
        label, ///< A name that is given a value: x = , "x": , or the x of a watch window's "x 1.5".
        open,  ///< Any bracket.
        close,
        comma,
        ellipsis, ///< Where a debugger stopped printing.
        other,    ///< A name or an operator.
    };

    Kind kind;
    std::string_view text;
    double value = 0;
};

/// Skips comments, strings, template arguments, subscripts, addresses and casts.
class Tokens {
public:
    explicit Tokens(std::string_view text) : rest_(text) {}

    std::optional<Token> next();

    [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

private:
    bool skip_ignored();
    void skip_past(std::string_view end);
    Token take(Token::Kind kind, std::size_t length);
    Token take_number();
    Token take_name(std::size_t length);

    std::string_view rest_;
};

} // namespace hullscope::io::points
