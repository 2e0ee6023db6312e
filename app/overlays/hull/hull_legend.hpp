// The legend of a hull's ordinary parts: its faces, and the points by their fates.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// Adds an entry for each kind that is in sight at this moment.
void explain_hull(Picture& picture, const HullView& view);

} // namespace hullscope
