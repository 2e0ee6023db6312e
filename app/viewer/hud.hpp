// What the window puts over and under the scene: hints, messages and the transport bar.
#pragma once

#include "app/document/check_offer.hpp"
#include "app/ui/ui.hpp"
#include "app/view/timeline.hpp"
#include "app/view/viewing.hpp"
#include "app/viewer/commands.hpp"

namespace hullscope {

/// Beside the caption's `title`, as many as there is room for. A click on one runs its command.
void draw_key_hints(Ui& ui, const Area& scene, const Area& title, Commands& commands, const Viewing& viewing,
                    bool panel_shown);

/// The offer to check a hull against points, if there is one.
void draw_offer(Ui& ui, const Area& scene, CheckOffers& offers);

/// The progress of a load with its Cancel button, or else the notice.
void draw_messages(Ui& ui, const Area& scene, Status& status);

void draw_transport(Ui& ui, const Area& bar, Commands& commands, Timeline& timeline);

} // namespace hullscope
