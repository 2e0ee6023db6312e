#include "engine/io/formats/points/layout.hpp"

#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/points/column_names.hpp"
#include "engine/io/formats/points/runs.hpp"

#include <map>
#include <set>

namespace hullscope::io::points {
namespace {

Cells cells_of(std::string_view text, Separator separator) {
    Cells cells;
    split_cells(text, separator, cells);
    cells.resize(std::min<std::size_t>(cells.size(), 10'000));
    return cells;
}

struct Row {
    std::size_t line;
    std::string text;

    [[nodiscard]] bool is_remark() const { return is_comment(trimmed(text)); }

    /// None for a remark.
    [[nodiscard]] Cells cells(Separator separator) const {
        return cells_of(is_remark() ? std::string_view() : text, separator);
    }
};

std::vector<Row> sample_rows(InputStream& input) {
    constexpr std::size_t most_bytes = 1 << 20;
    InputStream head(std::string(input.peek(most_bytes).substr(0, most_bytes)), input.name());
    Lines lines(head);
    std::vector<Row> rows;
    for (std::size_t counted = 0; counted < 200 && lines.next(); counted += rows.back().is_remark() ? 0 : 1) {
        rows.push_back({lines.number(), std::string(lines.untrimmed())});
    }
    return rows;
}

std::size_t count_numbers(const Cells& cells) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, is_number));
}

/// A number, or what is left of a damaged one.
bool starts_as_number(std::string_view cell) {
    return is_number(cell) || starts_with_formula_error(cell) ||
           (sign_length(cell) < cell.size() && is_digit(cell[sign_length(cell)]) && !cell.ends_with(':') &&
            !cell.ends_with(')'));
}

bool is_code(std::span<const Row> rows) {
    int code = 0;
    int table = 0;
    for (const Row& row : rows) {
        const std::string_view line = row.is_remark() ? "" : trimmed(row.text);
        const bool opens = line.ends_with('{') || line.ends_with('[') || line.ends_with('(') || line.starts_with('{');
        // A bracket that stays open holds the rows below it.
        if (table == 0 && (opens || std::ranges::count(line, '[') > std::ranges::count(line, ']'))) {
            return true;
        }
        if (is_code_line(line) || (rows.size() == 1 && std::ranges::count(line, ';') > 2 && contains(line, ","))) {
            ++code;
        } else if (std::ranges::any_of(separators,
                                       [&](Separator mark) { return count_numbers(row.cells(mark)) >= 2; })) {
            ++table;
        }
    }
    return code > 0 && code >= table;
}

/// How the rows look when split at one separator.
struct Shape {
    Separator separator = Separator::spaces;
    std::size_t width = 0;                 ///< The commonest among the rows with two numbers or more.
    std::size_t votes = 0;                 ///< The rows of that width.
    std::vector<std::size_t> numeric;      ///< The columns that hold numbers in at least half of those.
    std::vector<std::size_t> with_damaged; ///< The same, if "3 m" counts too: beside two numbers it is a z to refuse.
};

Shape shape_with(Separator separator, std::span<const Row> rows) {
    std::map<std::size_t, std::vector<Cells>> by_width;
    Shape shape{separator};
    for (const Row& row : rows) {
        if (const Cells cells = row.cells(separator); count_numbers(cells) >= 2) {
            by_width[cells.size()].push_back(cells);
        }
    }
    for (const auto& [width, group] : by_width) {
        shape = group.size() > shape.votes ? Shape{separator, width, group.size()} : shape;
    }
    const auto columns_where = [&](auto test) {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < shape.width; ++column) {
            const auto passed =
                std::ranges::count_if(by_width[shape.width], [&](const Cells& cells) { return test(cells[column]); });
            if (2 * static_cast<std::size_t>(passed) >= shape.votes) {
                columns.push_back(column);
            }
        }
        return columns;
    };
    shape.numeric = columns_where(is_number);
    shape.with_damaged = columns_where(starts_as_number);
    return shape;
}

Shape find_shape(std::span<const Row> rows) {
    Shape best;
    for (const Separator separator : separators) {
        Shape shape = shape_with(separator, rows);
        const auto merit = [](const Shape& one) {
            return std::tuple(one.votes, one.numeric.size(), -static_cast<int>(one.width));
        };
        // "1,5, 2,5, 3,5" splits at commas too, but into more cells.
        const bool decimal_commas = best.separator == Separator::comma && shape.numeric.size() == shape.width &&
                                    shape.width < best.numeric.size();
        if (merit(shape) > merit(best) || (shape.votes == best.votes && decimal_commas)) {
            best = std::move(shape);
        }
    }
    return best;
}

/// A first row that is damaged must count as data, and be refused, or it would pass for a title.
bool is_data(const Row& row, const Shape& shape) {
    const Cells cells = row.cells(shape.separator);
    const auto fits = [&](std::size_t column) { return column < cells.size() && starts_as_number(cells[column]); };
    const auto fitting = static_cast<std::size_t>(std::ranges::count_if(shape.numeric, fits));
    const std::size_t numbers = count_numbers(cells);
    const bool half_a_pair = shape.numeric.size() == 2 && numbers == 1 && (fits(0) || contains(row.text, "."));
    const bool as_wide =
        cells.size() == shape.width && (fitting == shape.numeric.size() || numbers >= 2 || half_a_pair);
    const bool narrower = cells.size() < shape.width && numbers >= 2 && fitting == numbers;
    const auto is_all_numbers = [&](Separator separator) {
        const Cells other = row.cells(separator);
        return other.size() >= std::min<std::size_t>(3, shape.width) && count_numbers(other) == other.size();
    };
    return as_wide || narrower || (numbers >= 3 && fitting >= 3) || std::ranges::any_of(separators, is_all_numbers);
}

/// pandas heads a bare array 0, 1, 2. Either its rows have an index before that, or each float has a decimal point.
std::size_t column_numbers(std::span<const Row> data, const Shape& shape) {
    Cells cells = data[0].cells(shape.separator);
    std::erase(cells, "");
    const auto all_floats = [&](const Row& row) { return std::ranges::count(row.text, '.') == std::ssize(cells); };
    const bool heads_rows = cells.size() + 1 == shape.width ||
                            (shape.separator == Separator::comma && std::ranges::all_of(data.subspan(1), all_floats));
    return data.size() > 1 && heads_rows && (cells == Cells{"0", "1"} || cells == Cells{"0", "1", "2"}) ? cells.size()
                                                                                                        : 0;
}

std::optional<std::int64_t> lone_count(const Row& row) {
    const std::optional<std::int64_t> count = parse_integer(trimmed(without_comment(row.text)));
    return count >= 0 ? count : std::nullopt;
}

/// Formats that start with a few counts. Qhull's input has the dimension and perhaps a comment, then the count.
std::optional<Layout> counted_layout(const InputStream& input, std::span<const Row> rows) {
    rows = {std::ranges::find_if_not(rows, &Row::is_remark), rows.end()};
    const auto width = [](const Row& row) { return row.cells(Separator::spaces).size(); };
    if (rows.size() >= 10 &&
        std::ranges::equal(rows.first(10), std::array{1U, 1U, 3U, 3U, 3U, 3U, 4U, 4U, 4U, 4U}, {}, width)) {
        input.fail("this is a PTX scan; export it as PTS, PLY or XYZ");
    }
    const Cells first = rows.size() < 2 ? Cells() : rows[0].cells(Separator::spaces);
    const std::int64_t dimension = first.empty() ? 0 : parse_integer(first[0]).value_or(0);
    const bool on_one_line = dimension == 3 && first.size() == 2 && parse_integer(first[1]) > 0 && width(rows[1]) == 3;
    if (dimension < 2 || dimension > 20 ||
        !(on_one_line || ((first.size() < 2 || !is_number(first[1])) && lone_count(rows[1])))) {
        return std::nullopt;
    }
    if (dimension > 3) {
        input.fail_at_line(rows[0].line,
                           fmt::format("the points have {} dimensions, but only 2 or 3 are read", dimension));
    }
    Layout layout{.first_line = rows[on_one_line ? 0 : 1].line + 1,
                  .width = static_cast<std::size_t>(dimension),
                  .columns = {0, 1, 2},
                  .count = on_one_line ? parse_integer(first[1]) : lone_count(rows[1])};
    layout.columns.resize(layout.width);
    return layout;
}

/// A header may be written as a comment, with a word of introduction, or with units after its names.
Cells names_in(const Row& row, Separator separator) {
    std::string_view text = row.text;
    text.remove_prefix(row.is_remark() ? std::min(text.find_first_not_of("#/% \t"), text.size()) : 0);
    if (separator != Separator::spaces && text.find(static_cast<char>(separator)) != std::string_view::npos) {
        return cells_of(text, separator);
    }
    Cells names = cells_of(text, cells_of(text, Separator::spaces).size() == 1 ? Separator::comma : Separator::spaces);
    std::erase_if(names, [](std::string_view name) {
        return name.starts_with('(') || name.starts_with('[') || name.ends_with(':');
    });
    return names;
}

/// Lines up a header that has not one name for each column. R and pandas give none to the column of row names, and
/// between spaces a name of two words counts twice.
void align_names(const Row& header, Cells& names, std::span<const Row> data, Layout& layout) {
    const bool is_indented = is_space(header.text[0]) && &header + 1 == data.data();
    const NamedColumns named = find_named_columns(names);
    std::set<std::string_view> seen;
    const auto has_own_name = [&](const Row& row) {
        const Cells cells = row.cells(layout.separator);
        return cells.size() != layout.width ||
               ((!is_number(cells[0]) || parse_integer(cells[0])) && seen.insert(cells[0]).second);
    };
    if ((named.count() >= 2 || is_indented) && names.size() + 1 == layout.width &&
        std::ranges::all_of(data, has_own_name)) {
        names.insert(names.begin(), "");
        layout.warnings.emplace_back("the header is one name short, so the first column was taken for row names");
    } else if (named.count() == 3 && names.size() > layout.width && layout.width > 3 &&
               layout.separator == Separator::spaces) {
        const auto [first, last] = std::minmax({*named.axes[0], *named.axes[1], *named.axes[2]});
        if (last - first == 2 && last + 1 == names.size()) {
            names.erase(names.begin(), names.end() - static_cast<std::ptrdiff_t>(layout.width));
        } else if (last == 2) {
            names.resize(layout.width);
        } else {
            layout.warnings.emplace_back("the header has more words than there are columns, so it was not used");
        }
    }
}

/// Returns whether the row is a header that names the columns of `data`.
bool use_header(const InputStream& input, const Row& row, std::span<const Row> data, Layout& layout) {
    Cells names = names_in(row, layout.separator);
    if (!row.is_remark()) {
        align_names(row, names, data, layout);
    }
    const NamedColumns named = find_named_columns(names);
    const bool is_sentence = row.is_remark() ? names.size() != layout.width ||
                                                   named.count() < std::min<int>(3, static_cast<int>(layout.width))
                                             : layout.separator == Separator::spaces && names.size() > layout.width;
    const auto numbers_rows = [&](std::size_t column) {
        return column < names.size() && names_an_index(names[column]);
    };
    if (named.count() < 2 || is_sentence) {
        if (&row + 1 == data.data() && names.size() == layout.width && layout.columns.size() > 2 &&
            numbers_rows(layout.columns[0])) {
            layout.columns.erase(layout.columns.begin());
        }
        return false;
    }
    if (named.ambiguous) {
        input.fail_at_line(row.line, "the header names more than one x, y or z column; keep only the points' three");
    }
    const auto is_accounted_for = [&](std::size_t column) {
        return std::ranges::count(named.axes, column) > 0 || numbers_rows(column);
    };
    if (!named.axes[0] || !named.axes[1] ||
        (!named.axes[2] && !std::ranges::all_of(layout.columns, is_accounted_for))) {
        input.fail_at_line(row.line,
                           fmt::format("the header names no {} column; name the three x, y and z, or keep only x and y",
                                       named.axes[0] ? (named.axes[1] ? 'z' : 'y') : 'x'));
    }
    layout.columns = {*named.axes[0], *named.axes[1], named.axes[2].value_or(0)};
    layout.columns.resize(named.count());
    layout.width = names.size();
    layout.header = trimmed(row.text);
    return true;
}

/// A title may have numbers among its words. One that stands alone, or is called a scale, would change the points.
bool states_a_factor(std::string_view line) {
    const std::size_t digit = line.find_first_of("0123456789");
    if (digit == std::string_view::npos) {
        return false;
    }
    const std::string_view number = line.substr(digit, line.find_first_not_of("0123456789.eE+-^", digit) - digit);
    const std::string_view before = trimmed(line.substr(0, digit));
    const std::string_view after = line.substr(digit + number.size());
    const bool stands_alone = (std::ranges::none_of(before, is_letter) || is_keyword(before, "x")) &&
                              after.find_first_not_of(" \t,;*x×") == std::string_view::npos &&
                              (is_number(number) || contains(number, "^"));
    return stands_alone || (names_a_scale(before) && parse_real(number).value_or(1) != 1);
}

} // namespace

std::optional<Layout> find_layout(InputStream& input) {
    const std::vector<Row> rows = sample_rows(input);
    if (is_code(rows)) {
        return std::nullopt;
    }
    if (std::optional<Layout> layout = counted_layout(input, rows)) {
        return layout;
    }
    const Shape shape = find_shape(rows);
    std::span data(std::ranges::find_if(rows, [&](const Row& row) { return is_data(row, shape); }), rows.end());
    if (shape.votes == 0 || data.empty()) {
        input.fail("there are no rows of x y z in it, and it is in no mesh format that hullscope reads");
    }
    Layout layout{.separator = shape.separator,
                  .width = shape.width,
                  .columns = shape.numeric.size() > 2 ? shape.numeric : shape.with_damaged};
    if (const std::size_t count = column_numbers(data, shape); count > 0 && count <= layout.columns.size()) {
        layout.columns.erase(layout.columns.begin(), layout.columns.end() - static_cast<std::ptrdiff_t>(count));
        layout.warnings.push_back(fmt::format("the first row, {}, was taken for a header", trimmed(data[0].text)));
        data = data.subspan(1);
    }
    layout.first_line = data[0].line;
    std::size_t highest_with_number = layout.first_line;
    for (auto row = std::make_reverse_iterator(data.begin()); &*row.base() != rows.data(); ++row) {
        if (layout.header.empty() && use_header(input, *row, data, layout)) {
            layout.first_line = highest_with_number; // below a header it is a damaged row, and no title
        } else if (lone_count(*row) && !layout.count) {
            layout.count = lone_count(*row);
        } else if (states_a_factor(row->text) && row->is_remark()) {
            layout.warnings.push_back(fmt::format("line {}: {} was not applied", row->line, quote(trimmed(row->text))));
        } else if (states_a_factor(row->text)) {
            input.fail_at_line(row->line, quote(trimmed(row->text)) +
                                              " belongs to no point; work it into the points, or remove it");
        } else if (count_numbers(row->cells(layout.separator)) > 0) {
            highest_with_number = row->line;
        }
    }
    const std::string_view start = trimmed(data[0].text);
    if (layout.header.empty() && layout.columns.size() > 3 &&
        (start.starts_with("[1] ") || (start.starts_with("0x") && contains(start, ":")))) {
        input.fail_at_line(data[0].line, "this is one long list that was wrapped; put each point in a row of its own");
    }
    if (layout.columns.size() < 2) {
        input.fail_at_line(layout.first_line, "the rows have their numbers in different columns");
    }
    return layout;
}

} // namespace hullscope::io::points
