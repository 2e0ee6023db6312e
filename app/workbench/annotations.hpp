// The words of a picture: its caption, legend and labels. The window and `render` share them.
#pragma once

#include "app/document/settings.hpp"
#include "app/ui/ui.hpp"
#include "app/view/camera.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// A picture that is kept says nothing of keys and clicks.
enum class Medium { window, file };

/// Returns where the title is.
Area draw_annotations(Ui& ui, const Area& scene, const Picture& picture, const View& view, Medium medium);

/// The part of the scene that side cards may use: all that is between the caption and the legend.
Area room_for_cards(Ui& ui, const Area& scene, const Picture& picture);

/// What keeps the framed subject clear of the caption, the legend and the last frame's side cards.
Margins margins_for(Ui& ui, const Area& scene, const Picture& picture, const Camera& camera);

/// ImGui's units in a window point, apart from the monitor's scale.
inline float text_scale(TextSize size) {
    return size == TextSize::large ? 1.3F : 1.0F;
}

} // namespace hullscope
