#include "app/viewer/layout.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {

Layout::Layout(const Ui& ui, bool panel_shown) : window{{0, 0}, ImGui::GetIO().DisplaySize}, scale(ui.scale()) {
    const float right = panel_shown ? std::max(window.max.x - ui.px(360), std::ceil(window.max.x / 3)) : window.max.x;
    const float bottom = std::max(window.max.y - ui.px(72), std::ceil(window.max.y / 2));
    scene = {{0, 0}, {std::max(right, 1.0F), std::max(bottom, 1.0F)}};
    bar = {{0, bottom}, {right, window.max.y}};
    panel = {{right, 0}, window.max};
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    scene_pixels = {std::max(scene.size().x * density.x, 1.0F), std::max(scene.size().y * density.y, 1.0F)};
}

View Layout::view_from(const Camera& camera) const {
    return camera.view(Vec2(scene.size().x, scene.size().y) / static_cast<double>(scale));
}

} // namespace hullscope
