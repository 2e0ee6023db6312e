#include "engine/io/formats/points/cells.hpp"

#include "engine/io/detail/words.hpp"

#include <regex>

namespace hullscope::io::points {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Removes a quoted cell's quotes and content from `rest`, and returns the content.
std::optional<std::string_view> take_quoted(std::string_view& rest) {
    if (!rest.starts_with('"')) {
        return std::nullopt;
    }
    std::size_t close = rest.find('"', 1);
    while (close != npos && rest.substr(close).starts_with("\"\"")) {
        close = rest.find('"', close + 2);
    }
    if (close == npos) {
        return std::nullopt;
    }
    const std::string_view content = rest.substr(1, close - 1);
    rest.remove_prefix(close + 1);
    return trimmed(content);
}

void split_at_spaces(std::string_view rest, Cells& cells) {
    for (skip_spaces(rest); !rest.empty() && rest[0] != '#' && !rest.starts_with("//"); skip_spaces(rest)) {
        const std::optional<std::string_view> content = take_quoted(rest);
        std::string_view word = content ? *content : take_word(rest);
        if (!content && (word.ends_with(',') || word.ends_with(';'))) {
            word.remove_suffix(1);
        }
        cells.push_back(word);
    }
}

void split_at(char separator, std::string_view rest, Cells& cells) {
    while (!rest.empty()) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        const std::optional<std::string_view> content = take_quoted(rest);
        const std::size_t end = std::min(rest.find(separator), rest.size());
        cells.push_back(content ? *content : trimmed(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

/// "1.234,5" as "1234,5". Empty unless every group has three digits.
std::string without_grouping(std::string_view cell) {
    static const std::regex grouped("([-+]|−)?\\d{1,3}([.,' ]|\u00a0|\xa0|\u202f|\u2019)\\d{3}(\\2\\d{3})*([.,])\\d*");
    std::match_results<std::string_view::const_iterator> parts;
    if (cell.size() > 64 || cell.find_first_of(".,") == npos ||
        !std::regex_match(cell.begin(), cell.end(), parts, grouped) || parts[2] == parts[4]) {
        return {};
    }
    std::string plain(cell);
    for (std::size_t at = 0; (at = plain.find(parts.str(2))) != npos;) {
        plain.erase(at, parts.length(2));
    }
    return plain;
}

} // namespace

void split_cells(std::string_view line, Separator separator, Cells& cells) {
    cells.clear();
    if (separator == Separator::spaces) {
        split_at_spaces(line, cells);
    } else {
        split_at(static_cast<char>(separator), line, cells);
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
}

std::optional<CellNumber> parse_cell(std::string_view cell) {
    std::optional<double> value = parse_real(cell);
    if (!value) {
        cell = trimmed(cell.substr(0, std::min(cell.find(" #"), cell.find(" //"))));
        cell.remove_suffix(cell.ends_with(';') ? 1 : 0);
        value = parse_real(cell);
    }
    value = value ? value : parse_real(without_grouping(cell));
    const auto mark =
        std::find_if(cell.rbegin(), cell.rend(), [](char letter) { return letter == '.' || letter == ','; });
    return value ? std::optional(CellNumber{*value, mark == cell.rend() ? '\0' : *mark}) : std::nullopt;
}

bool starts_with_formula_error(std::string_view text) {
    constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
    return std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

bool is_comment(std::string_view line) {
    return (line.starts_with('#') && !starts_with_formula_error(line)) || line.starts_with("//") ||
           line.starts_with('%');
}

} // namespace hullscope::io::points
