#include "engine/io/formats/points/code.hpp"

#include "engine/core/text.hpp"
#include "engine/io/detail/lines.hpp"
#include "engine/io/formats/points/cells.hpp"
#include "engine/io/formats/points/tokens.hpp"
#include "engine/io/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope::io::points {
namespace {

using Kind = Token::Kind;

/// 0, 1 or 2 for the label x, y or z.
std::optional<int> axis_of(const Token& token) {
    const int axis = token.text.size() == 1 ? (token.text[0] | 0x20) - 'x' : -1;
    return token.kind == Kind::label && axis >= 0 && axis < 3 ? std::optional(axis) : std::nullopt;
}

/// Has an x, y or z with a value, or two numbers straight after a bracket.
bool is_code_line(std::string_view line) {
    Tokens tokens(line);
    Token before{Kind::other};
    int in_bracket = -1;
    while (const std::optional<Token> token = tokens.next()) {
        in_bracket += in_bracket >= 0 && token->kind == Kind::number ? 1 : 0;
        if (token->kind == Kind::number && (axis_of(before) || in_bracket == 2)) {
            return true;
        }
        if (token->kind == Kind::open || token->kind == Kind::close) {
            in_bracket = token->kind == Kind::open ? 0 : -1;
        }
        before = *token;
    }
    return false;
}

bool is_table_line(std::string_view line) {
    Cells cells;
    return std::ranges::any_of(separators, [&](Separator separator) {
        split_cells(line, separator, cells);
        return std::ranges::count_if(cells, [](std::string_view cell) { return parse_cell(cell).has_value(); }) >= 3;
    });
}

class CodeReader {
public:
    explicit CodeReader(Source& source) : source_(source), text_(source.rest()), tokens_(text_) {}

    Soup read() {
        std::size_t count = 0;
        while (const std::optional<Token> token = tokens_.next()) {
            if (++count % 0x10000 == 0) {
                const double left = static_cast<double>(tokens_.remaining()) / static_cast<double>(text_.size());
                report_progress(source_.progress(), "Reading", 1 - left);
            }
            take(*token);
            before_ = *token;
        }
        if (axes_seen_ != 0 || (groups_.size() > 1 && !groups_.back().numbers.empty() && !groups_.back().has_points)) {
            fail(before_, "the text is cut off in the middle of a point");
        }
        // A debugger that knows the names often shows the bare numbers beside them, as another member of a union.
        if (!labelled_.empty()) {
            soup_.positions = std::move(labelled_);
        } else if (fault_) {
            fail(fault_->first, fault_->second);
        } else {
            drop_normals();
        }
        return std::move(soup_);
    }

private:
    /// What stands between a pair of brackets, or outside them all.
    struct Group {
        bool ignored = false; ///< It is a normal or a colour.
        bool has_points = false;
        std::size_t first_point = 0;
        std::vector<double> numbers;
        Token last_number{Kind::number};
        std::optional<Token> stranger;
    };

    [[noreturn]] void fail(const Token& token, std::string_view cause) const {
        source_.fail_at_line(line_at(text_, static_cast<std::size_t>(token.text.data() - text_.data())), cause);
    }

    void note_fault(const Token& token, const std::string& cause) {
        if (!fault_) {
            fault_.emplace(token, cause);
        }
    }

    void take(const Token& token) {
        if (axis_of(before_) && token.kind != Kind::open) {
            take_labelled(token);
            return;
        }
        if (after_labelled_ && token.kind == Kind::other && token.text.find_first_of("/*+-") == 0) {
            fail(token, "a coordinate is an expression, but only plain numbers are read");
        }
        after_labelled_ = false;
        Group& group = groups_.back();
        if (token.kind == Kind::open) {
            source_.check_limit(groups_.size(), limits::nesting, "levels of brackets");
            const std::string label = before_.kind == Kind::label ? lower_case(before_.text) : "";
            const bool is_extra = label.find("norm") != std::string::npos || label.find("colo") != std::string::npos;
            groups_.push_back(
                {.ignored = group.ignored || is_extra || label == "uv", .first_point = soup_.positions.size()});
        } else if (token.kind == Kind::close && groups_.size() > 1) {
            close_group();
        } else if (token.kind == Kind::number && before_.kind != Kind::label) {
            group.numbers.push_back(token.value);
            group.last_number = token;
            if (groups_.size() == 1 && before_.kind == Kind::comma) {
                note_fault(token, "this number is outside the brackets that hold the other points");
            }
        } else if (token.kind == Kind::other && !group.stranger) {
            group.stranger = token;
        } else if (token.kind == Kind::ellipsis && soup_.warnings.empty()) {
            soup_.warnings.emplace_back("the text has '...' in it, so the debugger may have left points out");
        }
    }

    double coordinate(const Token& token) const {
        if (token.kind != Kind::number) {
            fail(token, quote(token.text) + " is not a number");
        }
        if (!is_coordinate(token.value)) {
            fail(token, coordinate_fault(token.value));
        }
        return token.value;
    }

    void take_labelled(const Token& token) {
        if (groups_.back().ignored) {
            return;
        }
        const int axis = *axis_of(before_);
        if ((axes_seen_ & (1 << axis)) != 0) {
            fail(token, "the point before this one lacks one of x, y and z");
        }
        point_[axis] = coordinate(token);
        axes_seen_ |= 1 << axis;
        after_labelled_ = true;
        if (axes_seen_ == 0b111) {
            labelled_.push_back(point_);
            axes_seen_ = 0;
        }
    }

    /// In a list of vertices such as {{1, 2, 3}, {0, 0, 1}}, every second triple has the length 1.
    void drop_normals() {
        std::vector<Vec3>& triples = soup_.positions;
        if (pairs_ < 2 || 2 * pairs_ != triples.size()) {
            return;
        }
        std::vector<Vec3> points;
        for (std::size_t i = 0; i < triples.size(); i += 2) {
            if (std::abs(length(triples[i + 1]) - 1) > 0.01) {
                return;
            }
            points.push_back(triples[i]);
        }
        triples = std::move(points);
        soup_.warnings.emplace_back("the second triple in each pair was taken for a normal, and left out");
    }

    void close_group() {
        const Group group = std::move(groups_.back());
        groups_.pop_back();
        groups_.back().has_points = groups_.back().has_points || group.has_points;
        pairs_ += soup_.positions.size() == group.first_point + 2 ? 1 : 0;
        const std::vector<double>& numbers = group.numbers;
        if (group.ignored || numbers.empty() || !labelled_.empty()) {
            return;
        }
        const std::size_t width = numbers.size() == 4 ? 4 : 3; // SIMD types have a fourth that is not used
        if (group.has_points) {
            note_fault(group.last_number, "there are both points and loose numbers in these brackets");
        } else if (group.stranger) {
            note_fault(*group.stranger, quote(group.stranger->text) + " is not a number; only plain numbers are read");
        } else if (numbers.size() % width != 0 || (numbers.size() > width && !soup_.positions.empty()) || is_flat_) {
            note_fault(group.last_number,
                       fmt::format("a point needs 3 numbers, but these brackets hold {}", numbers.size()));
        } else {
            is_flat_ = numbers.size() > width;
            groups_.back().has_points = true;
            const auto checked = [&](std::size_t i) {
                return coordinate({Kind::number, group.last_number.text, numbers[i]});
            };
            for (std::size_t i = 0; i < numbers.size(); i += width) {
                soup_.positions.push_back({checked(i), checked(i + 1), checked(i + 2)});
            }
        }
    }

    const Source& source_;
    std::string_view text_;
    Tokens tokens_;
    Token before_{Kind::other};
    std::vector<Group> groups_{1};
    Soup soup_;
    std::size_t pairs_ = 0; ///< The brackets that held two points.
    bool is_flat_ = false;  ///< One pair of brackets held all the points' numbers.
    std::optional<std::pair<Token, std::string>> fault_;

    std::vector<Vec3> labelled_;
    Vec3 point_{0};
    int axes_seen_ = 0;
    bool after_labelled_ = false;
};

} // namespace

bool looks_like_code(Source& source) {
    constexpr std::size_t most_bytes = 64 << 10;
    constexpr int most_lines = 100;
    Source head(std::string(source.peek(most_bytes).substr(0, most_bytes)), source.name());
    Lines lines(head);
    int code = 0;
    int table = 0;
    for (auto line = lines.next(); line && code + table < most_lines; line = lines.next()) {
        if (is_comment(*line)) {
            continue;
        }
        if (table == 0 && (line->ends_with('{') || line->ends_with('[') || line->starts_with('{'))) {
            return true;
        }
        if (is_code_line(*line)) {
            ++code;
        } else if (is_table_line(*line)) {
            ++table;
        }
    }
    return code > 0 && code >= table;
}

Soup read_code(Source& source) {
    return CodeReader(source).read();
}

} // namespace hullscope::io::points
