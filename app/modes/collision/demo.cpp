#include "app/modes/collision/demo.hpp"

#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

namespace hullscope {

Demo::Demo(const ModeContext& context, Index last_tick) : Mode(context) {
    timeline_.restart(last_tick);
    timeline_.steps_per_second = 1 / tick_seconds;
}

Demo::Demo(const ModeContext& context) : Mode(context), is_diagram_(true) {
    timeline_.steps_per_second = 0.5;
    camera_.projection = Projection::orthographic;
}

void Demo::counters(Ui& ui, const Detection& found) {
    counters(ui, {"All pairs", "Candidates", "Contacts"}, {found.all_pairs, found.candidates.size(), found.contacts});
}

void Demo::counters(Ui& ui, const std::array<const char*, 3>& names, const std::array<std::size_t, 3>& counts) {
    const Palette& colors = ui.palette();
    const std::array tints{colors.text, colors.yellow, colors.vermilion};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ui.px(58)};
    const float between = ui.px(22);
    const float width = (size.x - 2 * between) / 3;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const float left = corner.x + static_cast<float>(i) * (width + between);
        const Area box{{left, corner.y}, {left + width, corner.y + size.y}};
        const std::string count = format_count(static_cast<std::int64_t>(counts[i]));
        ui.readout().add(Role::figure, names[i], box, count);
        canvas.AddRectFilled(box.min, box.max, packed(colors.well), ui.px(7));
        ui.draw_text(canvas, {left + ui.px(9), corner.y + ui.px(7)}, names[i],
                     {colors.soft_text, Font::small, Overflow::shorten}, width - ui.px(10));
        ui.draw_text(canvas, {left + ui.px(9), corner.y + ui.px(27)}, count, {tints[i], Font::title, Overflow::shorten},
                     width - ui.px(10));
        if (i > 0) {
            ui.draw_text(canvas, {left - ui.px(18), corner.y + ui.px(20)}, "→", {colors.faint_text, Font::small});
        }
    }
    ImGui::Dummy(size);
}

} // namespace hullscope
