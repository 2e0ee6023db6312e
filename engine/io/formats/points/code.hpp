// Points as programs and debuggers write them: {{1, 2, 3}, ...}, Vec3(1, 2, 3), [0] = {x = 1, y = 2, z = 3}.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/mesh/soup.hpp"

namespace hullscope::io::points {

/// Has an x, y or z with a value, or two numbers after a bracket or on each side of a semicolon.
bool is_code_line(std::string_view line);

Soup read_code(Source& source);

} // namespace hullscope::io::points
