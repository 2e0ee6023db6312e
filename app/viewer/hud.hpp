// What the window puts over and under the scene: hints, messages, the help sheet and the transport bar.
#pragma once

#include "app/document/workspace.hpp"
#include "app/ui/ui.hpp"
#include "app/view/timeline.hpp"
#include "app/viewer/command.hpp"

namespace hullscope {

void draw_key_hints(Ui& ui, const Area& scene, std::span<const Command> commands, const Workspace& workspace);

/// The progress of a load with its Cancel button, or else the notice.
void draw_messages(Ui& ui, const Area& scene, Workspace& workspace);

void draw_help(Ui& ui, const Area& area, std::span<const Command> commands);
void draw_transport(Ui& ui, const Area& bar, std::span<const Command> commands, Timeline& timeline);

} // namespace hullscope
