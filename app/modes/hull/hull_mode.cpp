#include "app/modes/hull/hull_mode.hpp"

#include "app/document/questions.hpp"
#include "app/overlays/hull/step_caption.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hullscope {
namespace {

/// How far outside its face the furthest waiting point is, once `step` is done.
double furthest_after(const HullHistory& history, Index step) {
    return step > 0 && step < history.last_step() ? history.steps()[step + 1].eye_distance : 0;
}

const char* fault_text(const HullFault& fault) {
    return std::array{"not closed", "not convex", "a discarded point is outside",
                      "a face has no area"}[static_cast<std::size_t>(fault.broken)];
}

} // namespace

ModeKind HullMode::kind() {
    return {.name = "Hull", .make = make_mode<HullMode>, .home_of = InputKind::cloud};
}

void HullMode::panel(Ui& ui) {
    const HullView view = context_.hull.view();
    heading(ui, view.history().arithmetic() == Arithmetic::exact ? "QuickHull" : "QuickHull in float32");
    for (const CodeLine& line : pseudocode(view)) {
        lit_line(ui, line.text, line.lit, line.indent);
    }
    gap(ui);
    heading(ui, "This hull");
    figures(ui, view);
    gap(ui, 4);
    plots(ui, view);
    gap(ui, 4);
    if (section(ui, "Debug")) {
        debug_controls(ui, view);
    }
}

void HullMode::figures(Ui& ui, const HullView& view) const {
    const Index step = view.steps_done();
    const StepSummary& summary = view.history().steps()[step];
    const double furthest = furthest_after(view.history(), step);
    const double whole = view.run->asset->measures->hull.volume;
    const std::string volume = format_number(summary.volume * std::pow(view.metres_per_unit, 3)) + " m³";
    row(ui, "Points outside", format_count(summary.outside));
    row(ui, "Furthest point", step > 0 && step < view.history().last_step() ? length_text(view, furthest) : "–");
    row(ui, "Volume", whole > 0 ? fmt::format("{} ({:.0f}%)", volume, 100 * summary.volume / whole) : volume);
    row(ui, "Exact tests", format_count(static_cast<std::int64_t>(summary.exact_tests)));
    tooltip(ui, "Orientation tests so far that doubles could not decide, and exact arithmetic did.");
    checks_row(ui, view);
    if (!view.run->asset->mesh.is_point_cloud()) { // a cloud has this line under the cards
        row(ui, "V − E + F",
            step == 0 ? "–"
                      : fmt::format("{} − {} + {} = {}", summary.vertices, summary.edges, summary.faces,
                                    summary.vertices + summary.faces - summary.edges));
    }
}

void HullMode::checks_row(Ui& ui, const HullView& view) const {
    if (view.steps_done() == 0 || view.history().flat()) {
        context_.document.results().withdraw<StepFault>();
        row(ui, "Checks", "–");
    } else {
        const StepFault question{view.run, view.steps_done()};
        const Answer<StepFault> answer = context_.document.results().ask(question, question.start());
        if (!answer.current()) {
            row(ui, "Checks", "checking…", ui.palette().faint_text);
        } else if (!answer.result) {
            row(ui, "Checks", answer.failure, ui.palette().amber);
        } else if (const std::optional<HullFault>& fault = *answer.result) {
            row(ui, "Checks", fault_text(*fault), ui.palette().vermilion);
        } else {
            row(ui, "Checks", "closed, convex, no point lost");
        }
    }
    tooltip(ui, "With exact arithmetic: the hull is closed, it is convex, and no discarded point is outside it.");
}

void HullMode::plots(Ui& ui, const HullView& view) {
    auto chosen = static_cast<std::size_t>(plot_);
    segments(ui, "plot", std::array{"Outside", "Volume", "Furthest"}, chosen);
    plot_ = static_cast<Plot>(chosen);
    const HullHistory& history = view.history();
    const auto value = [&](std::size_t step) -> double {
        if (plot_ == Plot::distance) {
            return furthest_after(history, static_cast<Index>(step));
        }
        return plot_ == Plot::volume ? std::max(history.steps()[step].volume, 0.0) : history.steps()[step].outside;
    };
    if (const auto clicked = plot(ui, "by step", {history.steps().size(), value, view.steps_done()}, 56)) {
        timeline().go_to(static_cast<Index>(*clicked));
    }
}

void HullMode::debug_controls(Ui& ui, const HullView& view) {
    HullScene& hull = context_.hull;
    std::uint64_t point = hull.selection && hull.selection->kind == Selection::Kind::point ? hull.selection->number : 0;
    const bool typed = number_field(ui, "Go to point", point, 0, view.history().points().size() - 1);
    if (typed || ImGui::IsItemActivated()) {
        hull.selection = Selection{Selection::Kind::point, static_cast<Index>(point)};
    }
    if (typed) {
        camera().set_pivot(view.run->position(hull.selection->number));
    }
    Arithmetic chosen = view.history().arithmetic();
    if (enum_segments(ui, "Arithmetic", std::array{"Exact", "float32"}, chosen)) {
        context_.loader.set_arithmetic(chosen);
    }
    if (view.history().fault()) {
        warning(ui, fmt::format("float32 breaks this hull at step {}. End goes there.", view.history().last_step()));
    } else if (view.history().arithmetic() == Arithmetic::float32) {
        note(ui, "float32 survives this input. Try a hard one, under Input.");
    }
    checkbox(ui, "Colour outside points by owner", hull.layers.color_by_owner);
    checkbox(ui, "Label points with their index", context_.viewing.labels);
    checkbox(ui, "Show face normals", hull.layers.normals);
    checkbox(ui, "Mark this step's exact tests", hull.layers.exact_tests);
    gap(ui, 4);
}

} // namespace hullscope
