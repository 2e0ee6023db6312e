// How the user has chosen to look at the document.
#pragma once

#include "app/document/settings.hpp"
#include "app/view/camera.hpp"
#include "app/view/palette.hpp"

namespace hullscope {

struct Viewing {
    const Settings& settings;
    Camera camera; ///< The one that looks at the asset. A mode with a scene of its own has its own.
    bool debug_geometry = true;
    bool labels = false; ///< Points bear their numbers.
    Turning turning = Turning::hidden;
    Vec2 scene_size{1080, 720}; ///< In window points.

    [[nodiscard]] const Palette& palette() const { return palette_of(settings.theme); }
};

} // namespace hullscope
