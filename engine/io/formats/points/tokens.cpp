#include "engine/io/formats/points/tokens.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/words.hpp"

#include <limits>

namespace hullscope::io::points {
namespace {

using Kind = Token::Kind;

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t look_ahead = 256;

bool is_name_letter(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '$';
}

std::size_t name_length(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_name_letter) - text.begin());
}

/// The length of the number that `text` starts with, letters after it included, or 0.
std::size_t number_length(std::string_view text) {
    text = text.substr(0, look_ahead);
    std::size_t length = sign_length(text);
    const std::string_view digits = text.substr(text.substr(length).starts_with('.') ? length + 1 : length);
    if (digits.empty() || !(is_digit(digits[0]) || is_among(digits.substr(0, name_length(digits)), {"nan", "inf"}))) {
        return 0;
    }
    const auto continues = [&](std::size_t i) {
        return is_name_letter(text[i]) || text[i] == '#' || (text[i] == '.' && !text.substr(i).starts_with("...")) ||
               (sign_length(text.substr(i, 1)) > 0 && is_among(text.substr(i - 1, 1), {"e", "p"}));
    };
    do {
        ++length;
    } while (length < text.size() && continues(length));
    return text.substr(length).starts_with("(ind)") ? length + 5 : length; // Microsoft's NaN
}

/// What the compiler makes of a literal with the suffix f.
double as_float(double value) {
    return std::abs(value) <= std::numeric_limits<float>::max() ? static_cast<float>(value) : value;
}

Token number_token(std::string_view text) {
    const std::size_t suffix =
        text.ends_with("_r") ? 2 : (is_among(text.substr(text.size() - 1), {"f", "l", "d", "u"}) ? 1 : 0);
    const std::optional<double> value =
        parse_real(text) ? parse_real(text) : parse_real(text.substr(0, text.size() - suffix));
    const bool is_float = (text.back() | 0x20) == 'f';
    return value ? Token{Kind::number, text, is_float ? as_float(*value) : *value} : Token{Kind::other, text};
}

/// The length of the blank, comment, [3], <3, float>, 0x7ffe, (float) or np. at the start of `text`, or 0.
std::size_t ignored_length(std::string_view text) {
    if (text.starts_with("//") || text.starts_with('#') || text.starts_with('%')) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    if (text.starts_with("/*")) {
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    }
    text = text.substr(0, look_ahead);
    if (text.starts_with('[')) {
        const std::string_view type = trimmed(text.substr(0, text.find_first_of("=,.(\n"))); // Rust's [[f32; 3]; 6]
        if (type.ends_with(']') && contains(type, "; ") && is_letter(type[type.find_first_not_of('[')]) &&
            text.substr(type.size()).starts_with(" =")) {
            return type.size();
        }
        const std::size_t close = text.find_first_not_of("0123456789", 1);
        return close != npos && text[close] == ']' ? close + 1 : 0;
    }
    if (text.starts_with('<') && !text.starts_with("<<") && !text.starts_with("<-")) {
        return text.substr(0, text.find_first_of("\n{}()=")).rfind('>') + 1; // 0 if there is none
    }
    if (text.starts_with("0x")) {
        return text.substr(0, name_length(text) + 1).find_first_of(".pP") == npos ? name_length(text) : 0;
    }
    for (const std::string_view piece : {" ", "\t", "\u00a0", "(float)", "(double)", "np.", "numpy."}) {
        if (text.starts_with(piece)) {
            return piece.size();
        }
    }
    return 0;
}

void skip_ignored(std::string_view& rest) {
    while (const std::size_t length = ignored_length(rest)) {
        rest.remove_prefix(length);
    }
}

/// `name` has been taken, and what follows decides what it is.
Token name_token(std::string_view name, std::string_view& rest) {
    std::string_view after = rest;
    skip_ignored(after);
    if (after.starts_with('=') || after.starts_with("<-") || (after.starts_with(':') && !after.starts_with("::"))) {
        rest = after.substr(after[0] == '<' ? 2 : 1);
        return {Kind::label, name};
    }
    if (is_among(name, {"x", "y", "z"}) && after.size() < rest.size() && number_length(after) > 0) {
        return {Kind::label, name};
    }
    if (is_among(name, {"float", "double", "real", "float16", "float32", "float64", "int32", "int64"}) &&
        after.starts_with('(')) {
        const std::size_t length = number_length(after.substr(1));
        if (length > 0 && after.substr(length + 1).starts_with(')')) {
            rest = after.substr(length + 2);
            Token number = number_token(after.substr(1, length));
            number.value = name == "float32" ? as_float(number.value) : number.value;
            return number;
        }
    }
    return {Kind::name, name};
}

} // namespace

Token take_token(std::string_view& rest) {
    const auto take = [&](std::size_t length) {
        const std::string_view text = rest.substr(0, length);
        rest.remove_prefix(text.size());
        return text;
    };
    skip_ignored(rest);
    if (rest.empty() || rest.starts_with("...")) {
        return {rest.empty() ? Kind::end : Kind::ellipsis, take(3)};
    }
    if (const std::size_t length = number_length(rest)) {
        return number_token(take(length));
    }
    if (is_name_letter(rest[0])) {
        return name_token(take(name_length(rest)), rest);
    }
    if (const std::size_t close = rest.substr(0, look_ahead).find(rest[0], 1);
        contains("\"'", rest.substr(0, 1)) && close != npos) {
        return name_token(take(close + 1).substr(1, close - 1), rest);
    }
    for (const auto& [marks, kind] : {std::pair{"({[", Kind::open},
                                      {")}]", Kind::close},
                                      {",", Kind::comma},
                                      {"\r\n", Kind::line_end},
                                      {";", Kind::semicolon},
                                      {"*/+-^@", Kind::operation}}) {
        if (contains(marks, rest.substr(0, 1))) {
            return {kind, take(1)};
        }
    }
    std::string_view after = rest;
    take_character(after);
    return {Kind::other, take(rest.size() - after.size())};
}

} // namespace hullscope::io::points
