// The cells of a row of a table, as spreadsheets and people write them.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace hullscope::io::points {

enum class Separator : char { semicolon = ';', tab = '\t', bar = '|', comma = ',', spaces = ' ' };

/// In the order in which they are preferred when several fit.
inline constexpr std::array separators{Separator::semicolon, Separator::tab, Separator::bar, Separator::comma,
                                       Separator::spaces};

using Cells = std::vector<std::string_view>;

/// The cells come trimmed and without their quotes. Empty ones at the end are dropped.
void split_cells(std::string_view line, Separator separator, Cells& cells);

struct CellNumber {
    double value;
    char decimal_mark; ///< '.', ',' or 0.
};

/// Takes thousands separators too, where a decimal mark after them leaves no doubt.
std::optional<CellNumber> parse_cell(std::string_view cell);

inline bool is_number(std::string_view cell) {
    return parse_cell(cell).has_value();
}

/// Whether a trimmed line starts with #, // or %.
bool is_comment(std::string_view line);

/// A spreadsheet's #N/A or #DIV/0!. It marks a damaged row, which must not pass for a comment or a title.
bool starts_with_formula_error(std::string_view text);

} // namespace hullscope::io::points
