// Whether a surface passes through itself.
#pragma once

#include "engine/topology/detail/surface.hpp"

namespace hullscope {

/// Whether an edge passes through a triangle with which it shares no position. The test is exact.
bool crosses_itself(const Surface& surface, Progress* progress);

} // namespace hullscope
