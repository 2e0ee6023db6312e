#include "engine/io/formats/points/runs.hpp"

#include "engine/io/detail/words.hpp"
#include "engine/io/formats/points/column_names.hpp"
#include "engine/io/formats/points/tokens.hpp"

#include <span>
#include <utility>

namespace hullscope::io::points {
namespace {

using Kind = Token::Kind;

constexpr std::string_view expression = "this is an expression, but only plain numbers are read";

std::optional<int> axis_of(std::string_view label) {
    return is_among(label, {"x", "y", "z", "xs", "ys", "zs"}) ? std::optional((label[0] | 0x20) - 'x') : std::nullopt;
}

/// "vector of length 2", gdb's "points@6", Julia's "4-element", or the 7 of "7: (1, 2, 3)".
bool is_caption(const Token& before, const Token& number, std::string_view rest) {
    const Token after = take_token(rest);
    const bool heads_line = before.kind == Kind::line_end &&
                            (after.kind == Kind::open || after.kind == Kind::name || is_among(after.text, {":", "-"}));
    const bool follows_word = before.kind == Kind::name && after.kind != Kind::operation && after.kind != Kind::number;
    return number.value == std::floor(number.value) && (heads_line || follows_word || before.text == "@");
}

/// An operator that is no bullet of a list, a function that would move the points, or WKT's M.
bool changes_what_follows(const Token& before, const Token& token, std::string_view rest) {
    const bool is_bullet = before.kind == Kind::line_end && !rest.empty() && is_space(rest[0]);
    return token.kind == Kind::operation ? !is_bullet && !rest.starts_with('>')
                                         : is_among(token.text, {"normalize", "transpose", "rotate", "translate"}) ||
                                               (token.text == "M" && rest.starts_with(" ("));
}

/// An operator, a transpose or a method.
bool changes_what_precedes(std::string_view rest) {
    const std::string_view text = rest;
    const Token next = take_token(rest);
    const bool is_method = next.text == "." && !rest.empty() && !is_space(rest[0]) && !rest.starts_with("astype");
    return is_method || text.starts_with('\'') || (next.kind == Kind::operation && !rest.starts_with('>'));
}

Run run_within(const Run& outer, std::string_view place, std::string_view label) {
    const bool keeps_owner = label.empty() || axis_of(label) || is_attribute(outer.owner);
    return {place, keeps_owner ? outer.owner : label, label.empty() ? outer.axis : axis_of(label)};
}

/// Whether the rows of `list` could count the `points`, from 0 or from 1, with no name to tell the two apart.
bool could_be_faces(std::span<const Run> points, std::span<const Run> list) {
    const auto is_index = [&](double number) {
        return number == std::floor(number) && number >= 0 && number <= static_cast<double>(points.size());
    };
    return points.size() >= 3 && std::ranges::all_of(list, [&](const Run& row) {
               return row.owner == points[0].owner && std::ranges::all_of(row.numbers, is_index) &&
                      std::set(row.numbers.begin(), row.numbers.end()).size() >= 3;
           });
}

/// What stands between a pair of brackets, or at depth 0 outside them all.
struct Group {
    Run around;
    std::size_t depth = 0;
    std::vector<Token> numbers;
    std::vector<Kind> marks{Kind::end}; ///< The strongest before each number, and since the last.
    std::string_view label;             ///< It waits for its value.
    std::string_view stranger;          ///< The first thing that is not a number.

    /// What stands between two commas.
    struct Item {
        std::string_view start;
        std::string_view operation;
        bool is_accounted_for = false;
    } item;
    std::size_t items_with_runs = 0;
    std::size_t last_items_run = 0; ///< The first of the last item that had any.
    std::string_view item_without;  ///< Such as Vec3::ZERO.
};

class Gatherer {
public:
    explicit Gatherer(InputStream& input) : input_(input), rest_(input.rest()) {}

    Runs gather() && {
        read_group({});
        return std::move(found_);
    }

private:
    void doubt(std::string_view place, std::string_view cause) {
        if (!found_.doubt) {
            found_.doubt.emplace(place, cause);
        }
    }

    void read_group(Group group) {
        input_.check_limit(group.depth, limits::brackets, "levels of brackets");
        input_.report("Reading");
        const std::size_t first_run = found_.all.size();
        Token token = take_token(rest_);
        for (Token before; token.kind != Kind::end && (token.kind != Kind::close || group.depth == 0);
             before = std::exchange(token, take_token(rest_))) {
            take(group, before, token);
        }
        end_item(group);
        found_.pairs += found_.all.size() == first_run + 2 ? 1 : 0;
        if (group.items_with_runs > 1 && !group.item_without.empty()) {
            doubt(group.item_without, quote(group.item_without) + " stands among the points, but has no numbers");
        }
        if (const std::span<const Run> runs = found_.all;
            group.around.place == "(" && group.items_with_runs == 2 &&
            could_be_faces(runs.first(group.last_items_run).subspan(first_run), runs.subspan(group.last_items_run))) {
            doubt(runs[group.last_items_run].place, "this second list may be faces; keep only the points");
        }
        if (group.numbers.empty()) {
            return;
        }
        if (group.depth > 0 && token.kind == Kind::end) {
            fail_at(input_, token.text, "the text is cut off in the middle of a point");
        } else if (group.around.axis && (group.numbers.size() == 1 || !group.stranger.empty())) {
            fail_at(input_, group.around.place, expression);
        } else if (!group.stranger.empty()) {
            doubt(group.stranger, quote(group.stranger) + " is not a number; only plain numbers are read");
        } else if (group.depth > 0 && found_.all.size() > first_run) {
            doubt(group.numbers[0].text, "there are both points and loose numbers in these brackets");
        } else {
            add_rows(group);
        }
    }

    void take(Group& group, const Token& before, const Token& token) {
        const std::size_t runs_before = found_.all.size();
        const std::string_view label = std::exchange(group.label, {});
        if (token.kind == Kind::number) {
            take_number(group, before, token);
        } else if (token.kind == Kind::open) {
            const bool is_declared =
                group.depth == 0 && label.empty() && token.text == "{" && before.kind == Kind::name;
            read_group({run_within(group.around, token.text, is_declared ? before.text : label), group.depth + 1});
            group.item.start = group.item.start.empty() ? token.text : group.item.start;
        } else if (token.kind == Kind::label) {
            group.label = token.text;
            group.item = {.is_accounted_for = true};
        } else if (token.kind >= Kind::comma && token.kind <= Kind::semicolon) {
            group.marks.back() = std::max(group.marks.back(), token.kind);
            group.label = before.kind == Kind::label && token.kind == Kind::line_end ? label : "";
            group.item.operation = {};
        } else if (token.kind == Kind::ellipsis) {
            found_.shortened = true;
        } else {
            const bool is_among_numbers = group.depth > 0 || (token.kind == Kind::operation && !group.numbers.empty() &&
                                                              group.numbers.back().text.data() == before.text.data());
            group.stranger = group.stranger.empty() && is_among_numbers ? token.text : group.stranger;
            group.label = token.kind == Kind::operation ? "" : label;
            group.item.start = group.item.start.empty() ? token.text : group.item.start;
            group.item.operation = changes_what_follows(before, token, rest_) ? token.text : group.item.operation;
        }
        if (found_.all.size() > runs_before) {
            if (changes_what_precedes(rest_)) {
                fail_at(input_, rest_, expression);
            } else if (!group.item.operation.empty()) {
                doubt(group.item.operation,
                      quote(group.item.operation) + " makes this an expression, but only plain points are read");
            }
            group.item.is_accounted_for = true;
            group.last_items_run = runs_before;
            group.items_with_runs += token.kind == Kind::open ? 1 : 0;
        }
        if (token.kind == Kind::comma) {
            end_item(group);
        }
    }

    /// Outside all brackets, words before the first point are prose.
    static void end_item(Group& group) {
        const Group::Item item = std::exchange(group.item, {});
        if (!item.is_accounted_for && group.item_without.empty() && (group.depth > 0 || group.items_with_runs > 0)) {
            group.item_without = item.start;
        }
    }

    void take_number(Group& group, const Token& before, const Token& number) {
        if (std::abs(number.value) > max_coordinate) {
            fail_at(input_, number.text, coordinate_fault(number.value));
        } else if (before.kind != Kind::label) {
            if (group.depth > 0 || !is_caption(before, number, rest_)) {
                group.numbers.push_back(number);
                group.marks.push_back(Kind::end);
            }
        } else if (axis_of(before.text)) {
            found_.all.emplace_back(run_within(group.around, number.text, before.text)).numbers = {number.value};
        } else if (names_a_scale(before.text) && number.value != 1) {
            fail_at(input_, number.text,
                    quote(before.text) + " is not applied to the points; work it into them, or remove it");
        } else {
            found_.other_labels.insert(before.text);
        }
    }

    /// The weakest mark parts the numbers of a row, and any stronger one parts rows.
    void add_rows(const Group& group) {
        const std::size_t count = group.numbers.size();
        const std::span between = std::span(group.marks).subspan(1, count - 1);
        const Kind weakest = std::min(between.empty() ? Kind::end : std::ranges::min(between),
                                      group.depth == 0 ? Kind::comma : Kind::semicolon);
        const auto parts_rows = [&](Kind mark) { return mark > weakest; };
        const auto width = static_cast<std::size_t>(std::ranges::find_if(between, parts_rows) - between.begin()) + 1;
        const bool is_ragged = (std::ranges::count_if(between, parts_rows) + 1) * width != count;
        // Line ends may only wrap one point, or a long list.
        const bool has_lines = group.depth > 0 && width < count && std::ranges::max(between) == Kind::line_end;
        const bool is_a_face_a_line = weakest == Kind::comma && width >= 9 && width % 3 == 0;
        const bool is_wrapped =
            has_lines && (width > 4 ? is_ragged || is_a_face_a_line || !found_.all.empty() : is_ragged && count <= 4);
        if (has_lines && !is_wrapped && width > 4 && width % 3 == 0) {
            doubt(group.numbers[0].text, "a row may be several points, or one with a colour or a normal; put each "
                                         "point in a row or in brackets of its own");
        }
        bool has_decimal_commas = group.around.place == "(" && count >= 4 && count % 2 == 0; // (1,5, 2,5)
        for (std::size_t i = 0; i < count; ++i) {
            const Token& number = group.numbers[i];
            if (i == 0 || (parts_rows(group.marks[i]) && !is_wrapped)) {
                found_.all.push_back(run_within(group.around, number.text, ""));
            }
            found_.all.back().numbers.push_back(number.value);
            has_decimal_commas =
                has_decimal_commas && !contains(number.text, ".") && (number.text.data()[-1] == ',') == (i % 2 == 1);
        }
        if (has_decimal_commas) {
            doubt(group.around.place,
                  "these commas may be decimal ones; use decimal points, and brackets around each point");
        }
    }

    InputStream& input_;
    std::string_view rest_;
    Runs found_;
};

} // namespace

Runs find_runs(InputStream& input) {
    return Gatherer(input).gather();
}

void fail_at(InputStream& input, std::string_view place, std::string_view cause) {
    input.fail_at_line(line_at(input.rest(), static_cast<std::size_t>(place.data() - input.rest().data())), cause);
}

bool is_attribute(std::string_view label) {
    const std::string name = lower_case(label);
    return contains(name, "norm") || contains(name, "colo") || name == "uv";
}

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

} // namespace hullscope::io::points
