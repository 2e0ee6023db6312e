// The Hull tab's part of the panel, and its cards over the scene.

#include "app/modes/hull/hull_mode.hpp"
#include "app/modes/hull/step_caption.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

/// Searching more points than this at every move of the mouse would make it stutter. Clicking still works.
constexpr std::size_t max_points_to_hover = 1'000'000;

/// How far outside its face the furthest waiting point is, once `step` is done.
double furthest_after(const HullHistory& history, Index step) {
    return step > 0 && step < history.last_step() ? history.steps()[step + 1].eye_distance : 0;
}

const char* fault_text(const HullFault& fault) {
    return std::array{"not closed", "not convex", "a discarded point is outside",
                      "a face has no area"}[static_cast<std::size_t>(fault.broken)];
}

} // namespace

void HullMode::panel(Ui& ui) {
    heading(ui, run_->history.arithmetic() == Arithmetic::exact ? "QuickHull" : "QuickHull in float32");
    for (const CodeLine& line : pseudocode(view())) {
        lit_line(ui, line.text, line.lit, line.indent);
    }
    gap(ui);
    heading(ui, "This hull");
    figures(ui);
    gap(ui, 4);
    plots(ui);
    gap(ui, 4);
    if (section(ui, "Debug")) {
        debug_controls(ui);
    }
}

void HullMode::figures(Ui& ui) const {
    const Index step = timeline_.steps_done();
    const StepSummary& summary = run_->history.steps()[step];
    const double furthest = furthest_after(run_->history, step);
    const double whole = run_->document->measures->hull.volume;
    const std::string volume = format_number(summary.volume * std::pow(workspace_.report().metres_per_unit, 3)) + " m³";
    row(ui, "Points outside", format_count(summary.outside));
    row(ui, "Furthest point", step > 0 && step < timeline_.last_step() ? length_text(view(), furthest) : "–");
    row(ui, "Volume", whole > 0 ? fmt::format("{} ({:.0f}%)", volume, 100 * summary.volume / whole) : volume);
    row(ui, "Exact tests", format_count(static_cast<std::int64_t>(summary.exact_tests)));
    tooltip(ui, "Orientation tests so far that doubles could not decide, and exact arithmetic did.");
    if (step == 0 || run_->history.flat()) {
        row(ui, "Checks", "–");
    } else if (!checked_ || checked_->step != step) {
        row(ui, "Checks", "checking…", ui.palette().faint_text);
    } else if (checked_->fault) {
        row(ui, "Checks", fault_text(*checked_->fault), ui.palette().vermilion);
    } else {
        row(ui, "Checks", "closed, convex, no point lost");
    }
    tooltip(ui, "With exact arithmetic: the hull is closed, it is convex, and no discarded point is outside it.");
    if (!run_->document->mesh.is_point_cloud()) { // a cloud has this line under the cards
        row(ui, "V − E + F",
            step == 0 ? "–"
                      : fmt::format("{} − {} + {} = {}", summary.vertices, summary.edges, summary.faces,
                                    summary.vertices + summary.faces - summary.edges));
    }
}

void HullMode::plots(Ui& ui) {
    auto chosen = static_cast<std::size_t>(plot_);
    segments(ui, "plot", std::array{"Outside", "Volume", "Furthest"}, chosen);
    plot_ = static_cast<Plot>(chosen);
    const HullHistory& history = run_->history;
    const auto value = [&](std::size_t step) -> double {
        if (plot_ == Plot::distance) {
            return furthest_after(history, static_cast<Index>(step));
        }
        return plot_ == Plot::volume ? std::max(history.steps()[step].volume, 0.0) : history.steps()[step].outside;
    };
    if (const auto clicked = plot(ui, "by step", {history.steps().size(), value, timeline_.steps_done()}, 56)) {
        timeline_.go_to(static_cast<Index>(*clicked));
    }
}

void HullMode::debug_controls(Ui& ui) {
    std::uint64_t point = selection_ && selection_->kind == Selection::Kind::point ? selection_->number : 0;
    const bool typed = number_field(ui, "Go to point", point, 0, run_->history.points().size() - 1);
    if (typed || ImGui::IsItemActivated()) {
        selection_ = Selection{Selection::Kind::point, static_cast<Index>(point)};
    }
    if (typed) {
        workspace_.camera.set_pivot(run_->position(selection_->number));
    }
    Arithmetic chosen = run_->history.arithmetic();
    if (enum_segments(ui, "Arithmetic", std::array{"Exact", "float32"}, chosen)) {
        set_arithmetic(chosen);
    }
    if (run_->history.fault()) {
        warning(ui, fmt::format("float32 breaks this hull at step {}. End goes there.", timeline_.last_step()));
    } else if (run_->history.arithmetic() == Arithmetic::float32) {
        note(ui, "float32 survives this input. Try a hard one, under Input.");
    }
    checkbox(ui, "Turn the camera to each step", follow_camera);
    checkbox(ui, "Colour outside points by owner", layers.color_by_owner);
    checkbox(ui, "Label points with their index", layers.indices);
    checkbox(ui, "Show face normals", layers.normals);
    checkbox(ui, "Mark this step's exact tests", layers.exact_tests);
    gap(ui, 4);
}

void HullMode::layer_controls(Ui& ui) {
    checkbox_pair(ui, "Hull faces", layers.faces, "Hull edges", layers.edges);
    checkbox_pair(ui, "Outside points", layers.outside_points, "Discarded points", layers.discarded_points);
    checkbox_pair(ui, "Bounding box", guides.box, "Bounding sphere", guides.sphere);
    checkbox_pair(ui, "Grid", guides.grid, "Axes", guides.axes);
    checkbox(ui, "What the step did", layers.highlights);
}

void HullMode::annotate(Ui& ui, const Area& scene, const View& camera_view, std::optional<WindowPoint> cursor) {
    if (!workspace_.debug_geometry) {
        return;
    }
    if (selection_) {
        selection_card(ui, scene);
    }
    const bool hovers = cursor && run_->history.points().size() <= max_points_to_hover &&
                        (timeline_.step() > 0 || run_->document->mesh.is_point_cloud());
    const std::optional<Selection> hovered = hovers ? pick(view(), camera_view, *cursor) : std::nullopt;
    if (!hovered || hovered == selection_) {
        return;
    }
    // Faces are under the mouse nearly always, so theirs is brief.
    const Story story = story_of(view(), *hovered);
    const bool brief = hovered->kind == Selection::Kind::face;
    ImGui::SetNextWindowSize({ui.px(brief ? 190 : 290), 0});
    ImGui::BeginTooltip();
    heading(ui, story.title);
    for (const Fact& fact : story.facts) {
        if (!brief || fact.step || &fact == &story.facts.front()) {
            row(ui, fact.name, fact.value);
        }
    }
    ImGui::EndTooltip();
}

void HullMode::selection_card(Ui& ui, const Area& scene) {
    const Story story = story_of(view(), *selection_);
    begin_card(ui, "selection", {scene.max.x - ui.px(16), scene.max.y - ui.px(48)}, {1, 1}, 310);
    heading(ui, story.title);
    for (const Fact& fact : story.facts) {
        if (!fact.step) {
            row(ui, fact.name, fact.value);
            continue;
        }
        field_label(ui, fact.name);
        if (button(ui, fmt::format("Go to {}##{}", fact.value, fact.name).c_str(), Emphasis::plain, -1)) {
            timeline_.go_to(*fact.step);
        }
    }
    const std::optional<Index> touch =
        selection_->kind == Selection::Kind::point ? next_touch(view(), selection_->number) : std::nullopt;
    if (touch) {
        if (button(ui, "Run until it is touched", Emphasis::primary)) {
            timeline_.go_to(*touch);
        }
        ImGui::SameLine();
    }
    if (button(ui, "Close")) {
        selection_.reset();
    }
    ImGui::End();
}

} // namespace hullscope
