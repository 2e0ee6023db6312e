// Lists of points: tables of any make, or code.
#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/points/code.hpp"
#include "engine/io/formats/points/layout.hpp"
#include "engine/io/formats/readers.hpp"

namespace hullscope::io {
namespace points {
namespace {

/// "4,0" may be an x and a y, as in SVG. "4,05" and "4" may not.
bool may_be_pair(std::string_view cell) {
    const std::size_t comma = cell.rfind(',');
    return comma != std::string_view::npos && (cell.ends_with(",0") || !cell.substr(comma).starts_with(",0"));
}

class TableReader {
public:
    TableReader(InputStream& input, Layout layout) : input_(input), layout_(std::move(layout)), lines_(input) {}

    Soup read() {
        while (const auto line = lines_.next()) {
            if (lines_.number() >= layout_.first_line && !is_comment(*line) && *line != layout_.header) {
                read_row();
            }
        }
        check_count();
        if (decimal_mark_ == ',' && commas_may_group_) {
            layout_.warnings.emplace_back("commas in numbers were taken for decimal commas, but may mark thousands");
        }
        const bool is_stated = !layout_.header.empty() || layout_.count;
        if (!is_stated && layout_.separator == Separator::spaces && commas_ > 0 && cells_may_be_pairs_) {
            layout_.warnings.emplace_back("commas were taken for decimal commas, but may part x from y; if so, put "
                                          "each point in a row of its own");
        }
        // Every tool takes the first columns; only one that may have split numbers is news.
        if (!is_stated && layout_.columns.size() > 3 && layout_.separator == Separator::comma && decimal_mark_ == 0) {
            layout_.warnings.emplace_back("no header names x, y and z, so commas were taken to part the columns");
        }
        if (!is_stated && rows_.size() == 1 && commas_ == 3) {
            lines_.fail("this may be one point with decimal commas, or several in the plane; put each in a row of its "
                        "own, with decimal points");
        }
        Soup soup =
            std::move(rows_).finish(input_, layout_.columns.size(), is_stated ? Columns::stated : Columns::unnamed);
        soup.warnings.insert(soup.warnings.end(), layout_.warnings.begin(), layout_.warnings.end());
        return soup;
    }

private:
    void read_row() {
        split_row();
        if (cells_.empty() || take_further_count() || skip_summary()) {
            return;
        }
        if (cells_.size() != layout_.width) {
            check_odd_row();
        }
        input_.check_limit(rows_.size() + 1, limits::vertices, "points");
        std::array<double, 4> numbers{0, 0, 0, NAN};
        const std::size_t count = std::min(layout_.columns.size(), numbers.size());
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t column = layout_.columns[i];
            if (i < 3) {
                numbers[i] = coordinate(column);
            } else if (const auto fourth = column < cells_.size() ? parse_cell(cells_[column]) : std::nullopt) {
                numbers[i] = fourth->value;
            }
        }
        check_point({numbers[0], numbers[1], numbers[2]}, PointOf::cloud, lines_);
        rows_.add(std::span(numbers).first(count));
    }

    /// A spreadsheet's cell may have line breaks inside its quotes.
    void split_row() {
        constexpr int most_lines = 100;
        const auto is_unclosed = [](std::string_view cell) {
            return cell.starts_with('"') && std::ranges::count(cell, '"') % 2 == 1;
        };
        row_ = lines_.untrimmed();
        split_cells(row_, layout_.separator, cells_);
        for (int count = 0; std::ranges::any_of(cells_, is_unclosed); ++count) {
            joined_ = std::string(row_) + ' ';
            if (count == most_lines || !lines_.next()) {
                lines_.fail("a quoted cell does not end");
            }
            row_ = joined_ += lines_.untrimmed();
            split_cells(row_, layout_.separator, cells_);
        }
    }

    bool skip_summary() {
        const bool is_summary = is_among(
            cells_[0], {"total", "sum", "count", "average", "mean", "median", "std", "stdev", "std dev", "variance"});
        if (is_summary && layout_.warnings.size() < 10) {
            layout_.warnings.push_back(
                fmt::format("line {}: the row {} is not a point", lines_.number(), quote(cells_[0])));
        }
        return is_summary;
    }

    /// A PTS file of several scans has a count before each.
    bool take_further_count() {
        if (cells_.size() != 1 || layout_.count != rows_.size()) {
            return false;
        }
        const std::int64_t count = parse_integer(cells_[0]).value_or(-1);
        *layout_.count += static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0));
        return count >= 0;
    }

    /// Labels and empty cells at the end of a row may come and go. Anything else may have shifted the columns.
    void check_odd_row() {
        const std::size_t last =
            std::ranges::max(std::span(layout_.columns).first(std::min<std::size_t>(layout_.columns.size(), 3)));
        if (cells_.size() < layout_.width && layout_.width <= 3 && layout_.header.empty()) {
            for (const Separator separator : separators) { // typed by hand, each row in its own way
                Cells other;
                split_cells(row_, separator, other);
                if (other.size() == layout_.width && std::ranges::all_of(other, is_number)) {
                    cells_ = other;
                    return;
                }
            }
        }
        bool sound = true;
        if (cells_.size() > layout_.width) {
            const bool only_labels = !is_number(cells_.back()) && !is_number(cells_[layout_.width]);
            sound = only_labels || (layout_.separator != Separator::comma && last == 2 && layout_.columns.size() > 2 &&
                                    cells_.size() < 2 * layout_.width);
        } else if (cells_.size() > last) {
            sound = layout_.separator != Separator::spaces || (last == 2 && !lines_.ending().empty());
        }
        if (!sound) {
            lines_.fail("this row has {} values, but {} {}{}", cells_.size(),
                        layout_.header.empty() ? "the others have" : "the header names", layout_.width,
                        layout_.separator == Separator::comma && cells_.size() > layout_.width
                            ? "; if some commas are decimal commas, separate the values with semicolons"
                            : "");
        }
    }

    double coordinate(std::size_t column) {
        if (column >= cells_.size() || cells_[column].empty()) {
            lines_.fail("column {} has no value in {}", column + 1, quote(trimmed(row_)));
        }
        const std::optional<CellNumber> number = parse_cell(cells_[column]);
        if (!number) {
            lines_.fail("{} in column {} is not a number", quote(cells_[column]), column + 1);
        }
        if (number->decimal_mark != 0 && number->decimal_mark != decimal_mark_) {
            if (decimal_mark_ != 0) {
                lines_.fail("{} is ambiguous, since other numbers have '{}' as their decimal mark; use one "
                            "decimal mark and no thousands separators",
                            quote(cells_[column]), decimal_mark_);
            }
            decimal_mark_ = number->decimal_mark;
        }
        cells_may_be_pairs_ = cells_may_be_pairs_ && may_be_pair(cells_[column]);
        if (number->decimal_mark == ',') {
            ++commas_;
            commas_may_group_ = commas_may_group_ && cells_[column].rfind(',') + 4 == cells_[column].size() &&
                                std::abs(number->value) >= 1;
        }
        return number->value;
    }

    void check_count() {
        const std::uint64_t held = rows_.size();
        if (layout_.count > held) {
            lines_.fail("the file is cut off after {} of the {} points that it declares", held, *layout_.count);
        }
        if (layout_.count && layout_.count < held) {
            layout_.warnings.push_back(fmt::format("the file declares {}, but holds {}; all were read",
                                                   counted(*layout_.count, "point"), held));
        }
    }

    InputStream& input_;
    Layout layout_;
    Lines lines_;
    Rows rows_;
    std::string_view row_;
    std::string joined_;
    Cells cells_;
    char decimal_mark_ = 0;
    std::size_t commas_ = 0;       ///< The decimal ones.
    bool commas_may_group_ = true; ///< Three digits have followed each.
    bool cells_may_be_pairs_ = true;
};

} // namespace
} // namespace points

Soup read_points(InputStream& input, ReadAppearance /*appearance*/) {
    const std::optional<points::Layout> layout = points::find_layout(input);
    return layout ? points::TableReader(input, *layout).read() : points::read_code(input);
}

} // namespace hullscope::io
