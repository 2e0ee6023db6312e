// The picture of a step, or of one of its phases: the eye, the seen faces, the horizon, the new faces and the orphans.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// Adds to the picture's overlay and legend. With `hull_pieces`, it makes the whole hull.
void draw_step(Picture& picture, const HullView& view);

} // namespace hullscope
