// The picture of one phase of a step: its eye, seen faces, horizon, new faces and orphans.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// With `hull_pieces`, it makes the whole hull.
void draw_step(DrawList& list, const HullView& view);

std::vector<LegendEntry> step_legend(const HullView& view);

/// The direction from which the step's eye and horizon are seen best.
std::optional<Vec3> step_direction(const HullView& view);

} // namespace hullscope
