// Points as programs and debuggers write them: {{1, 2, 3}, ...}, Vec3(1, 2, 3), [0] = {x = 1, y = 2, z = 3}.
#pragma once

#include "engine/io/detail/input_stream.hpp"
#include "engine/mesh/soup.hpp"

namespace hullscope::io::points {

Soup read_code(InputStream& input);

} // namespace hullscope::io::points
