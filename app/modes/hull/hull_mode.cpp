#include "app/modes/hull/hull_mode.hpp"

#include "app/document/questions.hpp"
#include "app/modes/hull/verdict_panel.hpp"
#include "app/overlays/hull/step_caption.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/paths.hpp"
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
    const RunOptions& options = view.run->options;
    if (!options.exact()) {
        text(ui, options.replays() ? "Replay of " + to_utf8(options.log.filename()) : "QuickHull in float32",
             {ui.palette().text, Font::heading, Overflow::shorten});
        verdict_rows(ui, context_);
        gap(ui);
    }
    heading(ui, options.exact() ? "QuickHull" : "A step");
    for (const CodeLine& line : pseudocode(view)) {
        lit_line(ui, line.text, line.lit, line.indent);
    }
    gap(ui);
    heading(ui, options.replays()                        ? "The log's hull"
                : view.run->asset->mesh.is_point_cloud() ? "Our hull of these points"
                                                         : "Our hull of this mesh's vertices");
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
    row(ui, view.replays() ? "Next eye's distance" : "Furthest point",
        step > 0 && step < view.history().last_step() ? length_text(view, furthest) : "–");
    row(ui, "Volume", whole > 0 ? fmt::format("{} ({:.0f}%)", volume, 100 * summary.volume / whole) : volume);
    if (view.run->options.exact()) {
        row(ui, "Exact tests", format_count(static_cast<std::int64_t>(summary.exact_tests)));
        tooltip(ui, "Orientation tests so far that doubles could not decide, and exact arithmetic did.");
    }
    checks_row(ui, view);
    if (!view.run->asset->mesh.is_point_cloud()) { // a cloud has this line under the cards
        row(ui, "V − E + F",
            step == 0 ? "–"
                      : fmt::format("{} − {} + {} = {}", summary.vertices, summary.edges, summary.faces,
                                    std::int64_t{summary.vertices} + summary.faces - summary.edges));
    }
}

void HullMode::checks_row(Ui& ui, const HullView& view) const {
    const RunOptions& options = view.run->options;
    const auto say = [&](std::string_view result, std::optional<Color> color = {}) {
        const char* whose = options.replays() ? "the log's hull" : options.exact() ? "ours" : "our float32 hull";
        row(ui, "Checks", fmt::format("{}: {}", whose, result), color);
    };
    if (view.steps_done() == 0 || view.history().flat()) {
        context_.document.results().withdraw<StepFault>();
        say(view.steps_done() == 0 ? "not begun" : "flat");
    } else if (!options.exact()) {
        const Finding* fault = view.run->verdict.first_fault();
        fault != nullptr && fault->step <= view.steps_done()
            ? say(fmt::format("fault in step {}", fault->step), ui.palette().vermilion)
            : say("no fault so far");
    } else {
        const StepFault question{view.run, view.steps_done()};
        const Answer<StepFault> answer = context_.document.results().ask(question, question.start());
        if (!answer.current()) {
            say("checking…", ui.palette().faint_text);
        } else if (!answer.result) {
            say(answer.failure, ui.palette().amber);
        } else if (const std::optional<HullFault>& fault = *answer.result) {
            say(fault_text(*fault), ui.palette().vermilion);
        } else {
            say("closed, convex, no point lost");
        }
    }
    tooltip(ui, options.exact()
                    ? "With exact arithmetic: the hull that hullscope is building is closed, it is convex, and no "
                      "discarded point is outside it. This says nothing of a mesh's own faces."
                    : "Each step is judged with exact arithmetic, from the hull that the run had before it.");
}

void HullMode::plots(Ui& ui, const HullView& view) {
    auto chosen = static_cast<std::size_t>(plot_);
    segments(ui, "plot", std::array{"Outside", "Volume", view.replays() ? "Distance" : "Furthest"}, chosen);
    plot_ = static_cast<Plot>(chosen);
    const HullHistory& history = view.history();
    const auto value = [&](std::size_t step) -> double {
        if (plot_ == Plot::distance) {
            return std::max(furthest_after(history, static_cast<Index>(step)), 0.0);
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
    if (!view.replays()) {
        arithmetic_controls(ui, context_);
    }
    checkbox(ui, "Colour outside points by owner", hull.layers.color_by_owner);
    checkbox(ui, "Label points with their index", context_.viewing.labels);
    checkbox(ui, "Show face normals", hull.layers.normals);
    checkbox(ui, "Mark this step's exact tests", hull.layers.exact_tests);
    gap(ui, 4);
}

} // namespace hullscope
