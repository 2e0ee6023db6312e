#include "engine/io/formats/points/code.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/words.hpp"
#include "engine/io/formats/points/column_names.hpp"
#include "engine/io/formats/points/rows.hpp"
#include "engine/io/formats/points/tokens.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <map>
#include <regex>
#include <set>
#include <utility>

namespace hullscope::io::points {
namespace {

using Kind = Token::Kind;

constexpr std::string_view expression = "this is an expression, but only plain numbers are read";

std::optional<int> axis_of(std::string_view label) {
    return is_among(label, {"x", "y", "z", "xs", "ys", "zs"}) ? std::optional((label[0] | 0x20) - 'x') : std::nullopt;
}

bool is_attribute(std::string_view label) {
    const std::string name = lower_case(label);
    return contains(name, "norm") || contains(name, "colo") || name == "uv";
}

/// "vector of length 2", or the 7 of "7: (1, 2, 3)".
bool is_caption(const Token& before, const Token& number, const Token& after) {
    const bool heads_line =
        before.kind == Kind::line_end && (after.kind == Kind::open || after.kind == Kind::name || after.text == ":");
    return number.value == std::floor(number.value) &&
           (heads_line || (before.kind == Kind::name && after.kind != Kind::operation && after.kind != Kind::number));
}

/// Numbers that belong together: a row, or the values of one axis.
struct Run {
    std::string_view place; ///< In the text.
    std::string_view owner; ///< The innermost label around it, other than an axis.
    std::optional<int> axis;
    std::vector<double> numbers;

    [[nodiscard]] Run inner(std::string_view at, std::string_view label) const {
        return {at, label.empty() || axis_of(label) || is_attribute(owner) ? owner : label,
                label.empty() ? axis : axis_of(label)};
    }
};

/// A number, with the strongest mark between it and the one before.
struct Entry {
    Token number;
    Kind mark;
};

class CodeReader {
public:
    explicit CodeReader(Source& source) : source_(source), text_(source.rest()), rest_(text_) {}

    Soup read() {
        read_group({text_}, 0);
        if (!std::ranges::all_of(runs_, is_attribute, &Run::owner)) {
            std::erase_if(runs_, [](const Run& run) { return is_attribute(run.owner); });
        }
        const auto has_axis = [&](int axis) { return std::ranges::count(runs_, axis, &Run::axis) > 0; };
        Soup soup = has_axis(0) && has_axis(1) ? points_by_axis(has_axis(2) ? 3 : 2) : points_by_row();
        soup.warnings.insert(soup.warnings.end(), warnings_.begin(), warnings_.end());
        return soup;
    }

private:
    [[noreturn]] void fail(std::string_view place, std::string_view cause) const {
        source_.fail_at_line(line_at(text_, static_cast<std::size_t>(place.data() - text_.data())), cause);
    }

    /// Beside labelled coordinates a log prints all manner of things, so these are faults only where there are none.
    void doubt(std::string_view place, std::string_view cause) {
        doubt_ = doubt_ ? doubt_ : std::pair(place, std::string(cause));
    }

    /// What stands between a pair of brackets, or at depth 0 outside them all.
    void read_group(const Run& around, std::size_t depth) {
        source_.check_limit(depth, limits::nesting, "levels of brackets");
        report_progress(source_.progress(), "Reading");
        const std::size_t first_run = runs_.size();
        std::vector<Entry> entries;
        Kind mark = Kind::end;
        std::string_view label;
        std::string_view stranger;
        bool after_points = false;
        Token token = take_token(rest_);
        for (Token before; token.kind != Kind::end && (token.kind != Kind::close || depth == 0);
             before = std::exchange(token, take_token(rest_))) {
            const std::size_t runs_before = runs_.size();
            std::string_view ahead = rest_;
            if (std::abs(token.value) > max_coordinate) {
                fail(token.text, coordinate_fault(token.value));
            } else if (token.kind == Kind::operation && after_points && !rest_.starts_with('>')) {
                fail(token.text, expression);
            } else if (token.kind == Kind::number && before.kind == Kind::label) {
                take_labelled(around.inner(token.text, label), label, token.value);
            } else if (token.kind == Kind::number && (depth > 0 || !is_caption(before, token, take_token(ahead)))) {
                entries.push_back({token, std::exchange(mark, Kind::end)});
            } else if (token.kind == Kind::open) {
                const bool is_declared = depth == 0 && label.empty() && token.text == "{" && before.kind == Kind::name;
                read_group(around.inner(token.text, is_declared ? before.text : label), depth + 1);
            } else if (token.kind >= Kind::comma && token.kind <= Kind::semicolon) {
                mark = std::max(mark, token.kind);
            } else if (token.kind == Kind::ellipsis) {
                warnings_.emplace("the text has '...' in it, so whatever printed it may have left points out");
            } else if (token.kind == Kind::operation && depth == 0 && (!label.empty() || before.kind == Kind::number)) {
                doubt(token.text, expression);
            } else if (token.kind != Kind::label && depth > 0 && stranger.empty()) {
                stranger = token.text;
            }
            after_points = runs_.size() > runs_before || (after_points && token.text == ".");
            const bool keeps_label = token.kind == Kind::name || token.kind == Kind::other ||
                                     (token.kind == Kind::line_end && before.kind == Kind::label);
            label = token.kind == Kind::label ? token.text : (keeps_label ? label : "");
        }
        pairs_ += runs_.size() == first_run + 2 ? 1 : 0;
        if (entries.empty()) {
            return;
        }
        if (depth > 0 && token.kind == Kind::end) {
            fail(token.text, "the text is cut off in the middle of a point");
        } else if (!stranger.empty()) {
            around.axis ? fail(stranger, expression)
                        : doubt(stranger, quote(stranger) + " is not a number; only plain numbers are read");
        } else if (depth > 0 && runs_.size() > first_run) {
            doubt(entries[0].number.text, "there are both points and loose numbers in these brackets");
        } else if (around.axis && entries.size() == 1) {
            fail(around.place, expression);
        } else {
            add_rows(around, entries, depth);
        }
    }

    void take_labelled(Run run, std::string_view label, double value) {
        if (run.axis) {
            run.numbers = {value};
            runs_.push_back(std::move(run));
        } else if (names_a_scale(label) && value != 1) {
            fail(run.place, quote(label) + " is not applied to the points; work it into them, or remove it");
        } else {
            other_labels_.insert(label);
        }
    }

    /// The weakest mark parts the numbers of a row, and any stronger one parts rows.
    void add_rows(const Run& around, std::span<const Entry> entries, std::size_t depth) {
        Kind weakest = depth == 0 ? Kind::comma : Kind::semicolon;
        Kind strongest = Kind::end;
        for (const Entry& entry : entries.subspan(1)) {
            weakest = std::min(weakest, entry.mark);
            strongest = std::max(strongest, entry.mark);
        }
        const auto starts_row = [&](const Entry& entry) { return entry.mark > weakest; };
        const auto width =
            static_cast<std::size_t>(std::ranges::find_if(entries.subspan(1), starts_row) - entries.begin());
        const auto rows = static_cast<std::size_t>(std::ranges::count_if(entries.subspan(1), starts_row)) + 1;
        // A long list may be wrapped over lines, and so may one point.
        const bool is_wrapped = depth > 0 && strongest == Kind::line_end &&
                                (width > 4 ? rows * width != entries.size() || !runs_.empty()
                                           : entries.size() <= 4 && rows * width != entries.size());
        if (around.place.starts_with('(') && weakest == Kind::comma && strongest == Kind::semicolon) {
            doubt(around.place, "these commas may be decimal ones; use decimal points, and brackets around each point");
        }
        for (const Entry& entry : entries) {
            if (&entry == entries.data() || (starts_row(entry) && !is_wrapped)) {
                runs_.push_back(around.inner(entry.number.text, ""));
            }
            runs_.back().numbers.push_back(entry.number.value);
        }
    }

    /// Points are all under one name, or each has its own. Anything else is a second list, such as the faces.
    void check_one_list(std::size_t most_in_a_point) const {
        std::map<std::string_view, std::size_t> counts;
        for (const Run& run : runs_) {
            counts[run.owner] += run.numbers.size();
        }
        const auto is_list = [&](const auto& entry) { return entry.second > most_in_a_point; };
        if (counts.size() > 1 && std::ranges::any_of(counts, is_list)) {
            fail(runs_.back().place, fmt::format("there are numbers under both {} and {}; keep only the points",
                                                 quote(counts.begin()->first), quote(counts.rbegin()->first)));
        }
    }

    Soup points_by_axis(int width) {
        std::array<std::vector<double>, 3> axes;
        const auto fewest = [&] { return std::min({axes[0].size(), axes[1].size(), axes[width - 1].size()}); };
        for (const Run& run : runs_) {
            if (run.axis && axes[*run.axis].size() > fewest()) {
                fail(run.place, "the point before this one lacks one of x, y and z");
            } else if (run.axis) {
                axes[*run.axis].insert(axes[*run.axis].end(), run.numbers.begin(), run.numbers.end());
            }
        }
        if (std::max({axes[0].size(), axes[1].size(), axes[2].size()}) > fewest()) {
            fail(rest_, "x, y and z have not as many values each, so the text may be cut off");
        }
        // A debugger may show the same numbers again, as another member of a union.
        std::vector<double> xs = axes[0];
        std::erase_if(xs, [](double x) { return std::isnan(x); });
        std::ranges::sort(xs);
        for (const Run& run : runs_) {
            if (!run.axis && run.numbers.size() > 1 && !std::ranges::binary_search(xs, run.numbers[0])) {
                fail(run.place, "these numbers are not labelled x, y or z, as the others are");
            }
        }
        std::erase_if(runs_, [](const Run& run) { return !run.axis; });
        for (const std::string_view label : other_labels_) {
            if (width == 2 && find_named_columns({label}).axes[2]) {
                fail(label, "the points have an x, a y and " + quote(label) + "; call that z, or remove it");
            }
        }
        check_one_list(3);
        Soup soup{.coordinates = width};
        for (std::size_t i = 0; i < fewest(); ++i) {
            soup.positions.emplace_back(axes[0][i], axes[1][i], width == 3 ? axes[2][i] : 0);
        }
        return soup;
    }

    Soup points_by_row() {
        if (doubt_) {
            fail(doubt_->first, doubt_->second);
        }
        if (runs_.size() == 1 && runs_[0].numbers.size() > 4) {
            return points_in_threes(runs_[0]);
        }
        // In a list of vertices such as {{1, 2, 3}, {0, 0, 1}}, every second triple has the length 1.
        std::size_t stride = pairs_ >= 2 && 2 * pairs_ == runs_.size() ? 2 : 1;
        const std::size_t width = runs_.empty() ? 3 : runs_[0].numbers.size();
        for (std::size_t i = 0; i < runs_.size(); ++i) {
            const std::vector<double>& row = runs_[i].numbers;
            if (row.size() == 1) {
                fail(runs_[i].place,
                     quote(runs_[i].place) + " belongs to no point; work it into the points, or remove it");
            } else if (row.size() != width) {
                fail(runs_[i].place, fmt::format("this row has {} numbers, but the first has {}", row.size(), width));
            } else if (i % 2 == 1 && (width != 3 || std::abs(std::hypot(row[0], row[1], row[2]) - 1) > 0.01)) {
                stride = 1;
            }
        }
        check_one_list(width);
        if (stride == 2 || width > 4) {
            warnings_.emplace(stride == 2 ? "the second triple in each pair was taken for a normal, and left out"
                                          : fmt::format("each row of {} numbers was taken for one point", width));
        }
        Rows rows;
        for (std::size_t i = 0; i < runs_.size(); i += stride) {
            rows.add(runs_[i].numbers);
        }
        return std::move(rows).finish(source_, width, Columns::unnamed);
    }

    /// Only if nothing around the list speaks of another shape: a 2 as in vec2 or [][2], or R's order by columns.
    [[nodiscard]] Soup points_in_threes(const Run& list) const {
        static const std::regex other_shape(R"((^|\D)2(?!\d|\]\[)|\]\[[^3]|pair|plan[ae]|x,? ?y(?!,? ?z)|ncol|nrow)",
                                            std::regex::icase);
        const auto start = static_cast<std::size_t>(list.place.data() - text_.data());
        const std::size_t end = std::min(text_.find_first_of(")]}", start), text_.size());
        const std::string words =
            fmt::format("{} {}", text_.substr(0, start).substr(start - std::min<std::size_t>(start, 1000)),
                        text_.substr(end, 1000));
        const std::vector<double>& numbers = list.numbers;
        if (numbers.size() % 3 != 0 || std::regex_search(words, other_shape)) {
            fail(list.place, fmt::format("the list of {} numbers does not seem to be x, y, z, x, y, z and so on; put "
                                         "each point in a row or in brackets of its own",
                                         numbers.size()));
        }
        Soup soup{
            .warnings = {fmt::format("the list of {} numbers was taken in threes, as x, y and z", numbers.size())}};
        for (std::size_t i = 0; i < numbers.size(); i += 3) {
            soup.positions.emplace_back(numbers[i], numbers[i + 1], numbers[i + 2]);
        }
        return soup;
    }

    const Source& source_;
    std::string_view text_;
    std::string_view rest_;
    std::vector<Run> runs_;
    std::size_t pairs_ = 0; ///< The brackets that held two runs.
    std::set<std::string_view> other_labels_;
    std::optional<std::pair<std::string_view, std::string>> doubt_;
    std::set<std::string> warnings_;
};

} // namespace

bool is_code_line(std::string_view line) {
    const bool has_decimal_commas = !contains(line, ".") && contains(line, ",") &&
                                    std::ranges::count(line, ',') <= std::ranges::count(line, ';') + 1;
    int numbers = 0; // since the last bracket or semicolon
    bool delimited = false;
    for (Token before, token; token.kind != Kind::end; before = token) {
        token = take_token(line);
        numbers += token.kind == Kind::number ? 1 : 0;
        if (token.kind == Kind::number &&
            ((before.kind == Kind::label && axis_of(before.text)) || (delimited && numbers == 2))) {
            return true;
        }
        if (token.kind == Kind::open || token.kind == Kind::close || token.kind == Kind::semicolon) {
            delimited =
                token.kind == Kind::open || (token.kind == Kind::semicolon && numbers >= 2 && !has_decimal_commas);
            numbers = 0;
        }
    }
    return false;
}

Soup read_code(Source& source) {
    return CodeReader(source).read();
}

} // namespace hullscope::io::points
