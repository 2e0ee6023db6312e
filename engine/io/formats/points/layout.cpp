#include "engine/io/formats/points/layout.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/points/column_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace hullscope::io::points {
namespace {

constexpr std::size_t widest = 10'000;

struct Row {
    std::size_t line;
    std::string text;

    [[nodiscard]] bool is_remark() const { return is_comment(trimmed(text)); }
};

std::vector<Row> sample_rows(Source& source) {
    constexpr std::size_t most_bytes = 1 << 20;
    constexpr std::size_t most_rows = 200;
    Source head(std::string(source.peek(most_bytes).substr(0, most_bytes)), source.name());
    Lines lines(head);
    std::vector<Row> rows;
    for (std::size_t counted = 0; counted < most_rows && lines.next();) {
        rows.push_back({lines.number(), std::string(lines.untrimmed())});
        counted += rows.back().is_remark() ? 0 : 1;
    }
    return rows;
}

Cells cells_of(std::string_view text, Separator separator) {
    Cells cells;
    split_cells(text, separator, cells);
    cells.resize(std::min(cells.size(), widest));
    return cells;
}

bool is_number(std::string_view cell) {
    return parse_cell(cell).has_value();
}

std::size_t count_numbers(const Cells& cells) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, is_number));
}

std::optional<std::int64_t> lone_count(const Row& row) {
    const std::optional<std::int64_t> count = parse_integer(trimmed(without_comment(row.text)));
    return count >= 0 ? count : std::nullopt;
}

/// Qhull's input: the dimension and perhaps a comment, then the count.
std::optional<Layout> qhull_layout(const Source& source, std::span<const Row> rows) {
    while (!rows.empty() && rows[0].is_remark()) {
        rows = rows.subspan(1);
    }
    if (rows.size() < 2) {
        return std::nullopt;
    }
    const Cells first = cells_of(rows[0].text, Separator::spaces);
    const std::int64_t dimension = first.empty() ? 0 : parse_integer(first[0]).value_or(0);
    const bool on_one_line = dimension == 3 && first.size() == 2 && parse_integer(first[1]) > 0 &&
                             cells_of(rows[1].text, Separator::spaces).size() == 3;
    const bool on_two_lines = (first.size() < 2 || !is_number(first[1])) && lone_count(rows[1]);
    if (dimension < 2 || dimension > 20 || !(on_one_line || on_two_lines)) {
        return std::nullopt;
    }
    if (dimension > 3) {
        source.fail_at_line(rows[0].line,
                            fmt::format("the points have {} dimensions, but only 2 or 3 are read", dimension));
    }
    Layout layout{.first_line = rows[on_one_line ? 0 : 1].line + 1, .width = static_cast<std::size_t>(dimension)};
    layout.columns.resize(layout.width);
    layout.count = on_one_line ? parse_integer(first[1]) : lone_count(rows[1]);
    return layout;
}

/// How the rows look when split at one separator.
struct Shape {
    Separator separator = Separator::spaces;
    std::size_t width = 0;            ///< The commonest among the rows with enough numbers.
    std::size_t votes = 0;            ///< The rows of that width.
    std::vector<std::size_t> numeric; ///< The columns that hold numbers in at least half of those.
};

Shape shape_with(Separator separator, std::span<const Row> rows, std::size_t least_numbers) {
    std::map<std::size_t, std::vector<Cells>> by_width;
    for (const Row& row : rows) {
        if (Cells cells = cells_of(row.text, separator); !row.is_remark() && count_numbers(cells) >= least_numbers) {
            by_width[cells.size()].push_back(std::move(cells));
        }
    }
    Shape shape{separator};
    for (const auto& [width, group] : by_width) {
        if (group.size() > shape.votes) {
            shape.width = width;
            shape.votes = group.size();
        }
    }
    for (std::size_t column = 0; column < shape.width; ++column) {
        const auto has_number = [&](const Cells& cells) { return is_number(cells[column]); };
        if (2 * static_cast<std::size_t>(std::ranges::count_if(by_width[shape.width], has_number)) >= shape.votes) {
            shape.numeric.push_back(column);
        }
    }
    return shape;
}

/// Rows of two numbers are no points, but it takes their shape to say what is wrong with them.
Shape find_shape(std::span<const Row> rows) {
    Shape best;
    for (std::size_t least_numbers = 3; least_numbers >= 2 && best.votes == 0; --least_numbers) {
        for (const Separator separator : separators) {
            Shape shape = shape_with(separator, rows, least_numbers);
            // "1,5, 2,5, 3,5" splits at commas too, but into more cells.
            const bool decimal_commas = best.separator == Separator::comma && shape.numeric.size() == shape.width &&
                                        shape.width >= 3 && shape.width < best.numeric.size();
            if (shape.votes > best.votes || (shape.votes == best.votes && decimal_commas)) {
                best = std::move(shape);
            }
        }
    }
    return best;
}

/// A first row that is damaged must count as data, and be refused, or it would pass for a title.
bool is_data(const Row& row, const Shape& shape) {
    const Cells cells = cells_of(row.text, shape.separator);
    if (row.is_remark() || cells == Cells{"", "0", "1", "2"}) { // the header that pandas gives a bare array
        return false;
    }
    const auto starts_as_number = [&](std::size_t column) {
        const std::string_view cell = column < cells.size() ? cells[column] : "";
        const std::string_view digits = cell.substr(cell.starts_with('-') ? 1 : 0);
        return is_number(cell) || starts_with_formula_error(cell) || (!digits.empty() && is_digit(digits[0]));
    };
    const auto fitting = static_cast<std::size_t>(std::ranges::count_if(shape.numeric, starts_as_number));
    const std::size_t numbers = count_numbers(cells);
    const bool as_wide = cells.size() == shape.width && (fitting == shape.numeric.size() || numbers >= 2);
    const bool narrower = cells.size() < shape.width && numbers >= 2 && fitting == numbers;
    if (as_wide || narrower || (numbers >= 3 && fitting >= 3)) {
        return true;
    }
    return std::ranges::any_of(separators, [&](Separator separator) {
        const Cells other = cells_of(row.text, separator);
        return other.size() >= 3 && count_numbers(other) == other.size();
    });
}

/// A header may be written as a comment, with a word of introduction, or with units after its names.
Cells names_in(const Row& row, const Shape& shape) {
    std::string_view text = row.text;
    if (row.is_remark()) {
        text.remove_prefix(std::min(text.find_first_not_of("#/% \t"), text.size()));
    }
    const bool has_separator = text.find(static_cast<char>(shape.separator)) != std::string_view::npos;
    if (shape.separator != Separator::spaces && has_separator) {
        return cells_of(text, shape.separator);
    }
    Cells names = cells_of(text, Separator::spaces);
    if (names.size() == 1) {
        names = cells_of(text, Separator::comma);
    }
    std::erase_if(names, [](std::string_view name) {
        return name.starts_with('(') || name.starts_with('[') || name.ends_with(':') || name == "FIELDS";
    });
    return names;
}

/// Whether the first column holds a different word or whole number in each row.
bool has_row_names(std::span<const Row> data, const Shape& shape) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(data, [&](const Row& row) {
        const Cells cells = cells_of(row.text, shape.separator);
        return row.is_remark() || cells.size() != shape.width ||
               ((!is_number(cells[0]) || parse_integer(cells[0])) && seen.insert(cells[0]).second);
    });
}

/// Lines up a header that has not one name for each column. R and pandas give none to the column of row names, and
/// between spaces a name of two words counts twice.
void align_names(Cells& names, const Shape& shape, std::span<const Row> data, Layout& layout) {
    const NamedColumns named = find_named_columns(names);
    if (named.count() < 3 || names.size() == shape.width) {
        return;
    }
    const auto [first, last] = std::minmax({*named.axes[0], *named.axes[1], *named.axes[2]});
    if (names.size() + 1 == shape.width && has_row_names(data, shape)) {
        names.insert(names.begin(), "");
        layout.warnings.emplace_back("the header is one name short, so the first column was taken for row names");
    } else if (names.size() > shape.width && shape.width > 3 && shape.separator == Separator::spaces) {
        if (last - first == 2 && last + 1 == names.size()) {
            names.erase(names.begin(), names.end() - static_cast<std::ptrdiff_t>(shape.width));
        } else if (last == 2) {
            names.resize(shape.width);
        } else {
            layout.warnings.emplace_back("the header has more words than there are columns, so it was not used");
        }
    }
}

/// Returns whether the row is a header that names the columns of `data`.
bool use_header(const Source& source, const Row& row, const Shape& shape, std::span<const Row> data, Layout& layout) {
    Cells names = names_in(row, shape);
    if (!row.is_remark()) {
        align_names(names, shape, data, layout);
    }
    const NamedColumns named = find_named_columns(names);
    const bool is_sentence = row.is_remark() ? names.size() != shape.width || named.count() < 3
                                             : shape.separator == Separator::spaces && names.size() > shape.width;
    if (named.count() < 2 || is_sentence) {
        return false;
    }
    if (named.ambiguous) {
        source.fail_at_line(row.line, "the header names more than one x, y or z column; keep only the points' three");
    }
    if (named.count() == 2) {
        const auto missing = named.axes[0] ? (named.axes[1] ? 'z' : 'y') : 'x';
        source.fail_at_line(row.line, fmt::format("the header names no {} column; name the three x, y and z", missing));
    }
    layout.columns = {*named.axes[0], *named.axes[1], *named.axes[2]};
    layout.width = names.size();
    return true;
}

/// pandas heads a bare array 0,1,2, and writes every float with a decimal point.
bool starts_with_column_numbers(std::span<const Row> data) {
    const auto all_floats = [](const Row& row) { return std::ranges::count(row.text, '.') == 3; };
    return data.size() > 1 && trimmed(data[0].text) == "0,1,2" &&
           std::ranges::all_of(data.subspan(1, std::min<std::size_t>(data.size() - 1, 20)), all_floats);
}

void use_numeric_columns(const Shape& shape, const Row* above, Layout& layout) {
    std::vector<std::size_t> columns = shape.numeric;
    if (const Cells names = above != nullptr ? names_in(*above, shape) : Cells(); names.size() == shape.width) {
        if (columns.size() > 3 && names_an_index(names[columns[0]])) {
            columns.erase(columns.begin());
        }
    }
    if (columns.size() >= 3) {
        layout.columns.assign(columns.begin(), columns.begin() + 3);
    }
    if (columns.size() > 3) {
        layout.next_column = columns[3];
    }
}

} // namespace

Layout find_layout(Source& source) {
    const std::vector<Row> rows = sample_rows(source);
    if (std::optional<Layout> layout = qhull_layout(source, rows)) {
        return *layout;
    }
    if (!rows.empty() && lower_case(trimmed(rows[0].text)).starts_with("ncols ")) {
        source.fail("this is an Esri height grid, which is not read; convert it to rows of x y z");
    }
    const Shape shape = find_shape(rows);
    const auto first = std::ranges::find_if(rows, [&](const Row& row) { return is_data(row, shape); });
    if (shape.votes == 0 || first == rows.end()) {
        source.fail("there are no rows of x y z in it, and it is in no mesh format that hullscope reads");
    }
    Layout layout{.separator = shape.separator, .first_line = first->line, .width = shape.width};
    if (starts_with_column_numbers({first, rows.end()})) {
        ++layout.first_line;
        layout.warnings.emplace_back("the first row, 0,1,2, was taken for a header");
    }
    bool named = false;
    for (auto row = std::make_reverse_iterator(first); row != rows.rend(); ++row) {
        if (!named && use_header(source, *row, shape, {first, rows.end()}, layout)) {
            named = true;
            layout.header = trimmed(row->text);
        } else if (const std::optional<std::int64_t> count = lone_count(*row); count && !layout.count) {
            layout.count = count;
        }
    }
    if (!named) {
        use_numeric_columns(shape, first == rows.begin() ? nullptr : &*std::prev(first), layout);
    }
    return layout;
}

} // namespace hullscope::io::points
