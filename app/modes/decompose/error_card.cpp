// The plot of a decomposition's error against its count of hulls.

#include "app/modes/decompose/course_view.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <cmath>

namespace hullscope {
namespace {

// In window points.
constexpr float card_width = 300;
constexpr float plot_height = 132;

/// The count's axis is logarithmic. The error's is a square root, so that it reaches 0.
struct Axes {
    Area area;
    double fewest = HUGE_VAL;
    double most = 0;
    double top = 0;

    Axes(const Area& room, const CourseView& view) : area(room), top(2 * view.tolerance) {
        for (const Stage& stage : view.course->stages) {
            fewest = std::min(fewest, static_cast<double>(stage.hulls));
            most = std::max(most, static_cast<double>(stage.hulls));
            top = std::max(top, stage.error);
        }
        most = std::max(most, fewest + 1);
    }

    [[nodiscard]] float x_of(double hulls) const {
        return std::lerp(area.min.x, area.max.x,
                         static_cast<float>(std::log(hulls / fewest) / std::log(most / fewest)));
    }

    [[nodiscard]] float y_of(double error) const {
        return std::lerp(area.max.y, area.min.y, static_cast<float>(std::sqrt(error / top)));
    }

    [[nodiscard]] ImVec2 at(const Stage& stage) const {
        return {x_of(static_cast<double>(stage.hulls)), y_of(stage.error)};
    }

    [[nodiscard]] double hulls_at(float x) const {
        return fewest * std::pow(most / fewest, (x - area.min.x) / area.size().x);
    }
};

/// The two ends, and those of 2, 5, 10, 20… between them that have room.
void draw_counts(Ui& ui, const Axes& axes) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const TextStyle style{ui.palette().faint_text, Font::small};
    std::vector<float> taken;
    const auto draw = [&](double count) {
        const float x = axes.x_of(count);
        if (std::ranges::none_of(taken, [&](float other) { return std::abs(x - other) < ui.px(32); })) {
            const std::string words = format_count(std::llround(count));
            canvas.AddLine({x, axes.area.min.y}, {x, axes.area.max.y}, packed(ui.palette().rule));
            ui.draw_text(canvas, {x - ui.measure_text(words, style).x / 2, axes.area.max.y + ui.px(4)}, words, style);
            taken.push_back(x);
        }
    };
    draw(axes.fewest);
    draw(axes.most);
    for (const double digit : {1, 2, 5}) {
        for (int power = 0; digit * std::pow(10, power) < axes.most; ++power) {
            draw(std::max(digit * std::pow(10, power), axes.fewest));
        }
    }
}

void draw_errors(Ui& ui, const Axes& axes, double tolerance) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto draw = [&](double error, Color line, Color ink) {
        const float y = axes.y_of(error);
        const std::string words = percent_text(error);
        const ImVec2 size = ui.measure_text(words, {.font = Font::small});
        canvas.AddLine({axes.area.min.x, y}, {axes.area.max.x, y}, packed(line));
        if (error == tolerance || std::abs(y - axes.y_of(tolerance)) >= size.y) {
            ui.draw_text(canvas, {axes.area.min.x - ui.px(7) - size.x, y - size.y / 2}, words, {ink, Font::small});
        }
    };
    draw(0, ui.palette().rule, ui.palette().faint_text);
    draw(axes.top, ui.palette().rule, ui.palette().faint_text);
    draw(tolerance, ui.palette().green, ui.palette().green);
}

void draw_curves(Ui& ui, const Axes& axes, const CourseView& view) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const std::vector<Stage>& stages = view.course->stages;
    for (std::size_t step = 1; step < stages.size(); ++step) {
        const Color color = step <= view.course->turn ? ui.palette().amber : ui.palette().sky;
        canvas.AddLine(axes.at(stages[step - 1]), axes.at(stages[step]), packed(color), 1.6F * ui.scale());
    }
    canvas.AddCircleFilled(axes.at(view.stage()), ui.px(6), packed(ui.palette().panel));
    canvas.AddCircleFilled(axes.at(view.stage()), ui.px(4), packed(ui.palette().ink));
}

} // namespace

std::optional<Index> draw_error_card(Ui& ui, const Area& scene, const CourseView& view) {
    const Course& course = *view.course;
    begin_side_card(ui, "error plot", scene, card_width);
    text(ui, "Excess by hulls", {ui.palette().text, Font::small});
    if (course.turn > 0) {
        ImGui::SameLine(0, ui.px(14));
        text(ui, "splits", {ui.palette().amber, Font::small});
    }
    if (course.turn + 1 < course.stages.size()) {
        ImGui::SameLine(0, ui.px(10));
        text(ui, "merges", {ui.palette().sky, Font::small});
    }
    const Area line = next_line();
    const Area box{line.min, {line.max.x, line.min.y + ui.px(plot_height)}};
    ImGui::InvisibleButton("plot", {std::max(box.size().x, 1.0F), box.size().y});
    ui.readout().add_widget(Role::plot, "excess by hulls");
    const Axes axes({{box.min.x + ui.px(38), box.min.y + ui.px(8)}, {box.max.x - ui.px(10), box.max.y - ui.px(18)}},
                    view);
    const std::optional<Index> chosen =
        ImGui::IsItemActive() ? std::optional(course.merged_to(axes.hulls_at(ImGui::GetMousePos().x))) : std::nullopt;
    draw_counts(ui, axes);
    draw_errors(ui, axes, view.tolerance);
    draw_curves(ui, axes, view);
    ImGui::End();
    return chosen;
}

} // namespace hullscope
