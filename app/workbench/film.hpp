// Draws the window's scene, with its caption and legend, where there is no window.
#pragma once

#include "app/platform/platform.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/ui/ui.hpp"
#include "app/workbench/workbench.hpp"

namespace hullscope {

class Film {
public:
    /// `bench` must be ready, and outlive this object. Throws `Error` without EGL.
    Film(Workbench& bench, Pixels size);

    Image shoot(Moment moment);

private:
    Workbench& bench_;
    OffscreenContext context_{load_gl};
    Ui ui_;
    SceneRenderer renderer_;
    Target print_;
};

} // namespace hullscope
