// One reader a format. Each starts at the front of its source, whose text is UTF-8 or in a single-byte code page.
#pragma once

#include "engine/io/detail/source.hpp"
#include "engine/mesh/soup.hpp"

namespace hullscope::io {

Soup read_obj(Source& source);
Soup read_points(Source& source);

} // namespace hullscope::io
