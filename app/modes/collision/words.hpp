// What the scenes' captions and legends have in common.
#pragma once

#include "app/view/picture.hpp"

namespace hullscope {

/// "A", "A and B", "A, B and C".
std::string listed(std::span<const std::string> names);

/// Whatever draws a mark calls this, so that the legend has just the marks that are drawn. A name is listed once.
void explain(Picture& picture, LegendEntry entry);

} // namespace hullscope
