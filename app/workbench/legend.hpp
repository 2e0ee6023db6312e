// A picture's legend, in rows along the bottom of the scene.
#pragma once

#include "app/ui/ui.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// From the scene's sides to its caption and legend, in window points.
inline constexpr float text_inset = 24;

/// With the space under it. It allows for a usual legend too, so that it is the same from step to step.
float legend_height(Ui& ui, const Area& scene, std::span<const LegendEntry> legend);

/// Returns where it is.
Area draw_legend(Ui& ui, const Area& scene, std::span<const LegendEntry> legend);

} // namespace hullscope
