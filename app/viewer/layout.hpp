// Where the window has its scene, its transport bar and its panel.
#pragma once

#include "app/ui/ui.hpp"
#include "app/view/camera.hpp"

namespace hullscope {

/// It holds for one frame.
struct Layout {
    Layout(const Ui& ui, bool panel_shown);

    Area window;
    Area scene;
    Area bar;
    Area panel;
    float scale; ///< ImGui's units in a window point.

    Pixels scene_pixels;

    [[nodiscard]] View view_from(const Camera& camera) const;
};

} // namespace hullscope
