// Turns a moment of sweep and prune into debug geometry and words: the boxes, and below them their intervals along x.
#pragma once

#include "app/modes/collision/sweep_scene.hpp"
#include "app/view/palette.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// Holds all that is drawn.
inline constexpr Aabb sweep_sheet{{-8.7, -5.2, 0}, {8.7, 5.2, 0}};

struct SweepLayers {
    bool bodies = true;
};

struct SweepStyle {
    const Palette& colors;
    SweepLayers layers;
    double transition = 1; ///< How far the sweep line has come from its last stop.
};

void draw_bare_yard(DrawList& list, const SweepScene& scene, const Palette& colors);

/// With its legend.
void draw_sweep(Picture& picture, const SweepView& view, const SweepStyle& style);

Caption bare_sweep_caption();
Caption sweep_caption(const SweepView& view);

} // namespace hullscope
