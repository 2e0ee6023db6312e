// Gathers the numbers in code, or in a debugger's dump, as its brackets, rows and labels group them.
#pragma once

#include "engine/io/detail/input_stream.hpp"

#include <optional>
#include <set>
#include <vector>

namespace hullscope::io::points {

/// Numbers that belong together: a row, or values of one axis.
struct Run {
    std::string_view place; ///< In the text.
    std::string_view owner; ///< The innermost label around it, other than an axis.
    std::optional<int> axis;
    std::vector<double> numbers;
};

struct Runs {
    std::vector<Run> all;
    std::size_t pairs = 0;                   ///< The brackets that held two.
    std::set<std::string_view> other_labels; ///< Of single numbers.
    bool shortened = false;                  ///< There was an ellipsis.

    /// The first place that would be misread, and why. Beside labelled coordinates a log prints all manner of things,
    /// so it is a fault only where there are none.
    std::optional<std::pair<std::string_view, std::string>> doubt;
};

Runs find_runs(InputStream& input);

/// `place` is a part of the input's text.
[[noreturn]] void fail_at(InputStream& input, std::string_view place, std::string_view cause);

/// Whether a label is that of a normal, a colour or a UV.
bool is_attribute(std::string_view label);

/// Has an x, y or z with a value, or two numbers after a bracket or on each side of a semicolon.
bool is_code_line(std::string_view line);

} // namespace hullscope::io::points
