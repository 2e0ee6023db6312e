// Lists of points: tables of any make, or code.
#include "engine/core/text.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/points/code.hpp"
#include "engine/io/formats/points/layout.hpp"
#include "engine/io/formats/readers.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope::io {
namespace points {
namespace {

class TableReader {
public:
    explicit TableReader(Source& source) : source_(source), layout_(find_layout(source)), lines_(source) {}

    Soup read() {
        while (const auto line = lines_.next()) {
            if (lines_.number() >= layout_.first_line && !is_comment(*line) && *line != layout_.header) {
                read_row();
            }
        }
        check_count();
        settle_columns();
        if (layout_.separator == Separator::comma && decimal_mark_ == ',' && commas_may_group_) {
            soup_.warnings.emplace_back("commas in numbers were taken for decimal commas, but may mark thousands");
        }
        soup_.warnings.insert(soup_.warnings.end(), layout_.warnings.begin(), layout_.warnings.end());
        return std::move(soup_);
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
        source_.check_limit(soup_.positions.size() + 1, limits::vertices, "points");
        Vec3 point(0);
        for (std::size_t axis = 0; axis < layout_.columns.size(); ++axis) {
            point[static_cast<int>(axis)] = coordinate(layout_.columns[axis]);
        }
        soup_.positions.push_back(point);
        if (layout_.next_column) {
            follow_numbering();
        }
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
        static constexpr std::array labels{"total",  "sum", "count", "average", "mean",
                                           "median", "std", "stdev", "std dev", "variance"};
        const auto is_label = [&](std::string_view word) { return is_keyword(cells_[0], word); };
        const bool is_summary = !cells_[0].empty() && is_letter(cells_[0][0]) && std::ranges::any_of(labels, is_label);
        if (is_summary && soup_.warnings.empty()) {
            soup_.warnings.push_back(
                fmt::format("line {}: the row {} is not a point", lines_.number(), quote(cells_[0])));
        }
        return is_summary;
    }

    /// A PTS file of several scans has a count before each.
    bool take_further_count() {
        if (cells_.size() != 1 || layout_.count != soup_.positions.size()) {
            return false;
        }
        const std::int64_t count = parse_integer(cells_[0]).value_or(-1);
        *layout_.count += static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0));
        return count >= 0;
    }

    /// Labels and empty cells at the end of a row may come and go. Anything else may have shifted the columns.
    void check_odd_row() {
        const auto is_number = [](std::string_view cell) { return parse_cell(cell).has_value(); };
        const std::size_t last = std::ranges::max(layout_.columns);
        if (cells_.size() < 3 && layout_.width == 3 && layout_.header.empty()) {
            for (const Separator separator : separators) { // typed by hand, each row in its own way
                Cells other;
                split_cells(row_, separator, other);
                if (other.size() == 3 && std::ranges::all_of(other, is_number)) {
                    cells_ = other;
                    return;
                }
            }
        }
        bool sound = true;
        if (cells_.size() > layout_.width) {
            const bool only_labels = !is_number(cells_.back()) && !is_number(cells_[layout_.width]);
            sound = only_labels ||
                    (layout_.separator != Separator::comma && last == 2 && cells_.size() < 2 * layout_.width);
        } else if (cells_.size() > last) {
            sound = layout_.separator != Separator::spaces || (last == 2 && !lines_.ending().empty());
        }
        if (!sound) {
            lines_.fail(fmt::format("this row has {} values, but {} {}{}", cells_.size(),
                                    layout_.header.empty() ? "the others have" : "the header names", layout_.width,
                                    layout_.separator == Separator::comma && cells_.size() > layout_.width
                                        ? "; if some commas are decimal commas, separate the values with semicolons"
                                        : ""));
        }
    }

    double coordinate(std::size_t column) {
        if (column >= cells_.size() || cells_[column].empty()) {
            lines_.fail(fmt::format("a point needs x, y and z, but column {} has no value in {}", column + 1,
                                    quote(trimmed(row_))));
        }
        const std::optional<CellNumber> number = parse_cell(cells_[column]);
        if (!number) {
            lines_.fail(fmt::format("{} in column {} is not a number", quote(cells_[column]), column + 1));
        }
        if (!is_coordinate(number->value)) {
            lines_.fail(coordinate_fault(number->value));
        }
        if (number->decimal_mark != 0 && number->decimal_mark != decimal_mark_) {
            if (decimal_mark_ != 0) {
                lines_.fail(fmt::format("{} is ambiguous, since other numbers have '{}' as their decimal mark; use one "
                                        "decimal mark and no thousands separators",
                                        quote(cells_[column]), decimal_mark_));
            }
            decimal_mark_ = number->decimal_mark;
        }
        if (number->decimal_mark == ',') {
            commas_may_group_ = commas_may_group_ && cells_[column].rfind(',') + 4 == cells_[column].size();
        }
        return number->value;
    }

    /// Keeps the fourth column for as long as the first holds whole numbers, which may only name the rows.
    void follow_numbering() {
        const std::size_t row = soup_.positions.size() - 1;
        if (fourth_.size() == row && *layout_.next_column < cells_.size() &&
            parse_integer(cells_[layout_.columns[0]])) {
            if (const auto number = parse_cell(cells_[*layout_.next_column]); number && is_coordinate(number->value)) {
                fourth_.push_back(number->value);
            }
        }
    }

    /// Whether the first column counts the rows. Whole numbers with gaps or out of order may be x, unless they stand
    /// among fractions.
    [[nodiscard]] bool is_numbered() const {
        constexpr std::size_t fewest_numbered = 4;
        const std::vector<Vec3>& rows = soup_.positions;
        if (fourth_.size() != rows.size() || rows.size() < fewest_numbered) {
            return false;
        }
        std::vector<double> numbers(rows.size());
        std::ranges::transform(rows, numbers.begin(), &Vec3::x);
        const bool rising = std::ranges::is_sorted(numbers);
        std::ranges::sort(numbers);
        if (std::ranges::adjacent_find(numbers) != numbers.end()) {
            return false;
        }
        const auto is_fraction = [](double value) { return value != std::floor(value); };
        const bool has_gaps = numbers.back() - numbers.front() >= static_cast<double>(rows.size());
        return rising
                   ? !has_gaps || decimal_mark_ != 0
                   : std::ranges::any_of(rows, is_fraction, &Vec3::y) &&
                         std::ranges::any_of(rows, is_fraction, &Vec3::z) && std::ranges::any_of(fourth_, is_fraction);
    }

    void check_count() {
        const std::uint64_t held = soup_.positions.size();
        if (layout_.count > held) {
            lines_.fail(
                fmt::format("the file is cut off after {} of the {} points that it declares", held, *layout_.count));
        }
        if (layout_.count && layout_.count < held) {
            soup_.warnings.push_back(fmt::format("the file declares {}, but holds {}; all were read",
                                                 counted(*layout_.count, "point"), held));
        }
    }

    void settle_columns() {
        constexpr std::size_t widest_point = 10;
        if (!layout_.next_column || soup_.positions.empty()) {
            return;
        }
        if (soup_.positions.size() == 1 && layout_.width > widest_point) {
            lines_.fail(fmt::format("all {} values are in one row; put each point in a row of its own", layout_.width));
        }
        if (soup_.positions.size() == 3) {
            soup_.warnings.emplace_back(
                "there are only 3 rows; if they are x, y and z, put each point in a row of its own");
        }
        std::vector<std::size_t> used = layout_.columns;
        if (is_numbered()) {
            for (std::size_t row = 0; row < fourth_.size(); ++row) {
                Vec3& point = soup_.positions[row];
                point = {point.y, point.z, fourth_[row]};
            }
            used = {used[1], used[2], *layout_.next_column};
        }
        // Every tool takes the first three; only another choice, or one that may have split numbers, is news.
        if (used[2] != 2 || (layout_.separator == Separator::comma && decimal_mark_ == 0)) {
            soup_.warnings.push_back(
                fmt::format("no header names x, y and z, so columns {}, {} and {} of {} were taken", used[0] + 1,
                            used[1] + 1, used[2] + 1, layout_.width));
        }
    }

    Source& source_;
    Layout layout_;
    Lines lines_;
    Soup soup_;
    std::string_view row_;
    std::string joined_;
    Cells cells_;
    char decimal_mark_ = 0;
    bool commas_may_group_ = true; ///< Three digits have followed each.
    std::vector<double> fourth_;
};

} // namespace
} // namespace points

Soup read_points(Source& source) {
    return points::looks_like_code(source) ? points::read_code(source) : points::TableReader(source).read();
}

} // namespace hullscope::io
