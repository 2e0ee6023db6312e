#include "engine/io/formats/points/tokens.hpp"

#include "engine/io/detail/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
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

std::size_t sign_length(std::string_view text) {
    return text.starts_with("−") ? 3 : (text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

bool starts_number(std::string_view text) {
    text.remove_prefix(sign_length(text));
    const std::string_view name = text.substr(0, name_length(text.substr(0, look_ahead)));
    text.remove_prefix(text.starts_with('.') ? 1 : 0);
    return (!text.empty() && is_digit(text[0])) || is_keyword(name, "nan") || is_keyword(name, "inf");
}

/// A literal with the suffix f is the float that the compiler would make of it.
std::optional<double> parse_literal(std::string_view text) {
    const std::string_view digits = text.substr(sign_length(text));
    const bool is_hex = is_keyword(digits.substr(0, 2), "0x");
    const bool has_suffix = !is_letter(digits[0]) && std::string_view("fFlLdDuU").find(text.back()) != npos;
    const bool is_float = has_suffix && (text.back() | 0x20) == 'f';
    text.remove_suffix(has_suffix ? 1 : (text.ends_with("_r") ? 2 : 0));
    std::optional<double> value = is_hex ? std::nullopt : parse_real(text);
    if (double size = 0; is_hex && digits.find_first_of("pP") != npos) {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(digits.data() + 2, end, size, std::chars_format::hex);
        if (stop == end && error == std::errc()) {
            value = text[0] == '-' ? -size : size;
        }
    }
    if (value && is_float && std::abs(*value) <= std::numeric_limits<float>::max()) {
        value = static_cast<float>(*value);
    }
    return value;
}

/// The length of the [3], <3, float>, 0x7ffe or (float) at the start of `text`, or 0.
std::size_t decoration_length(std::string_view text) {
    text = text.substr(0, look_ahead);
    if (text.starts_with('[')) {
        const std::size_t close = text.find_first_not_of("0123456789", 1);
        return close != npos && text[close] == ']' ? close + 1 : 0;
    }
    if (text.starts_with('<') && !text.starts_with("<<")) {
        const std::size_t close = text.substr(0, text.find_first_of("\n{}()=")).rfind('>');
        return close == npos ? 0 : close + 1;
    }
    if (text.starts_with("0x")) {
        const std::size_t length = name_length(text);
        return text.substr(0, length + 1).find_first_of(".pP") == npos ? length : 0;
    }
    return text.starts_with("(float)") || text.starts_with("(double)") ? text.find(')') + 1 : 0;
}

} // namespace

void Tokens::skip_past(std::string_view end) {
    const std::size_t found = end == "\n" ? rest_.find_first_of("\r\n") : rest_.find(end, 1);
    rest_.remove_prefix(found == npos ? rest_.size() : found + end.size());
}

bool Tokens::skip_ignored() {
    skip_spaces(rest_);
    if (rest_.starts_with("//") || rest_.starts_with('#')) {
        skip_past("\n");
    } else if (rest_.starts_with("/*")) {
        skip_past("*/");
    } else if (const std::size_t length = decoration_length(rest_); length > 0) {
        rest_.remove_prefix(length);
    } else {
        return false;
    }
    return true;
}

Token Tokens::take(Kind kind, std::size_t length) {
    const Token token{kind, rest_.substr(0, length)};
    rest_.remove_prefix(length);
    return token;
}

Token Tokens::take_number() {
    std::size_t length = sign_length(rest_) + 1;
    for (; length < rest_.size(); ++length) {
        const char letter = rest_[length];
        const char before = static_cast<char>(rest_[length - 1] | 0x20);
        const bool signs_exponent = (letter == '-' || letter == '+') && (before == 'e' || before == 'p');
        if (rest_.substr(length).starts_with("...") ||
            !(is_name_letter(letter) || letter == '.' || letter == '#' || signs_exponent)) {
            break;
        }
    }
    Token token = take(Kind::other, length);
    if (const std::optional<double> value = parse_literal(token.text)) {
        token.kind = Kind::number;
        token.value = *value;
    }
    return token;
}

Token Tokens::take_name(std::size_t length) {
    Token token = take(Kind::other, length);
    if (token.text.size() >= 2 && !is_name_letter(token.text[0])) {
        token.text = token.text.substr(1, length - 2); // without its quotes
    }
    std::string_view after = rest_;
    skip_spaces(after);
    const bool is_axis = token.text.size() == 1 && (token.text[0] | 0x20) >= 'x';
    if (after.starts_with('=') || (after.starts_with(':') && !after.starts_with("::"))) {
        token.kind = Kind::label;
        rest_ = after.substr(1);
    } else if (is_axis && (rest_.starts_with('\t') || rest_.starts_with(' ')) && starts_number(after)) {
        token.kind = Kind::label;
    }
    return token;
}

std::optional<Token> Tokens::next() {
    while (skip_ignored()) {
    }
    if (rest_.empty()) {
        return std::nullopt;
    }
    const char first = rest_[0];
    if (rest_.starts_with("...")) {
        return take(Kind::ellipsis, 3);
    }
    if (starts_number(rest_)) {
        return take_number();
    }
    if (is_name_letter(first)) {
        return take_name(name_length(rest_));
    }
    if (first == '"' || first == '\'') {
        const std::size_t close = rest_.substr(0, look_ahead).find(first, 1);
        return close == npos ? take(Kind::other, 1) : take_name(close + 1);
    }
    if (first == '(' || first == '{' || first == '[') {
        return take(Kind::open, 1);
    }
    if (first == ')' || first == '}' || first == ']') {
        return take(Kind::close, 1);
    }
    return take(first == ',' || first == ';' ? Kind::comma : Kind::other, 1);
}

} // namespace hullscope::io::points
