// The Refining scene's part of the panel.

#include "app/modes/collision/field_demo.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

std::string format_size(std::size_t count) {
    return format_count(static_cast<std::int64_t>(count));
}

/// One bar a frame, under a line at the budget.
void plot_work(Ui& ui, const std::deque<std::size_t>& work, std::size_t budget) {
    const Palette& colors = ui.palette();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ui.px(64)};
    const Area inner{{corner.x + ui.px(8), corner.y + ui.px(10)},
                     {corner.x + size.x - ui.px(8), corner.y + size.y - ui.px(8)}};
    canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, packed(colors.well), ui.px(6));
    const float pitch = inner.size().x / static_cast<float>(work.size());
    float left = inner.min.x;
    for (const std::size_t used : work) {
        const float share = std::min(static_cast<float>(used) / static_cast<float>(budget), 1.0F);
        canvas.AddRectFilled({left, inner.max.y - inner.size().y * share}, {left + pitch, inner.max.y},
                             packed(colors.sky));
        left += pitch;
    }
    canvas.AddLine(inner.min, {inner.max.x, inner.min.y}, packed(colors.amber));
    ImGui::Dummy(size);
    ui.readout().add_widget(Role::plot, "work by frame");
}

} // namespace

void FieldDemo::panel(Ui& ui) {
    counters(ui, field_->detection());
    gap(ui, 4);
    if (std::uint64_t budget = budget_; number_field(ui, "Budget", budget, RefiningHull::least_budget, 2'000'000)) {
        budget_ = static_cast<std::size_t>(budget);
    }
    tooltip(ui, "Points and faces that may be looked at in one frame, for all bodies together");
    number_field(ui, "Error, pixels", pixels_, 0.1, 1000);
    tooltip(ui, "A hull is left alone once its margin is this small on screen");
    row(ui, "Used, by frame", fmt::format("{} of {}", format_size(work_.back()), format_size(budget_)));
    plot_work(ui, work_, budget_);

    std::size_t iterations = 0;
    for (const FieldBody& body : field_->bodies()) {
        iterations += body.cloud.hull.iterations();
    }
    row(ui, "QuickHull iterations", format_size(iterations));
    if (button(ui, "Start again from boxes")) {
        make_new();
    }
    note(ui, "Click a body to see its points and margin. Contacts fall as the colliders tighten; no true one is lost.");
    gap(ui, 4);
}

void FieldDemo::annotate(Ui& ui, const Area& scene, const View& /*view*/, std::optional<WindowPoint> /*cursor*/) {
    if (!picked_ || !context_.viewing.debug_geometry) {
        return;
    }
    const FieldBody& body = field_->bodies()[*picked_];
    const RefiningHull& hull = body.cloud.hull;
    begin_side_card(ui, "rock", scene, 270);
    heading(ui, *picked_ + 1 == field_->bodies().size() ? context_.document.selected_name().value_or("input")
                                                        : fmt::format("rock {}", *picked_ + 1));
    row(ui, "Points", format_size(body.cloud.cloud().points->size()));
    row(ui, "Iterations", format_size(hull.iterations()));
    row(ui, "Collider",
        body.sharpness == Sharpness::box ? "its box" : counted(hull.collider()->vertices.size(), "vertex", "vertices"));
    row(ui, "Margin", fmt::format("{:.1f}% of its radius", 100 * body.shape.margin() / body.cloud.radius()));
    row(ui, "Error on screen", fmt::format("{:.1f} pixels", hull.error() * body.cloud.scale() * body.pixels_per_unit));
    ImGui::End();
}

} // namespace hullscope
