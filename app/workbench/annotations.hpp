// The words of a picture: its caption, legend and labels. The window and `render` share them.
#pragma once

#include "app/document/settings.hpp"
#include "app/ui/ui.hpp"
#include "app/view/camera.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

void draw_annotations(Ui& ui, const Area& scene, const Picture& picture, const View& view);

/// ImGui's units in a window point, apart from the monitor's scale.
inline float text_scale(TextSize size) {
    return size == TextSize::large ? 1.3F : 1.0F;
}

/// Text that stays readable over whatever the scene has there. Returns where it is.
Area draw_backed_text(Ui& ui, ImVec2 corner, std::string_view words, const TextStyle& style, float max_width);

} // namespace hullscope
