// Several names in one sentence.
#pragma once

#include <span>
#include <string>

namespace hullscope {

/// "A", "A and B", "A, B and C".
std::string listed(std::span<const std::string> names);

} // namespace hullscope
