// What went wrong in a step of a replayed or a float32 run, in the picture and in words.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// These need the view to have a `finding`.
void draw_finding(Picture& picture, const HullView& view);
Caption finding_caption(const HullView& view);

/// The corners, the ends and the point that it names.
std::vector<Vec3> positions_in(const Finding& finding, const HullRun& run);

} // namespace hullscope
