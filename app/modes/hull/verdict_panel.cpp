#include "app/modes/hull/verdict_panel.hpp"

#include "app/overlays/hull/hull_scene.hpp"
#include "app/overlays/hull/tolerance_controls.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

/// Its arrows go from the step on show to the nearest of `steps`.
void steps_row(Ui& ui, HullScene& hull, const char* name, const char* one, std::span<const Index> steps) {
    if (steps.empty()) {
        return row(ui, name, "none");
    }
    const Index now = hull.timeline().step();
    const auto next = static_cast<std::size_t>(std::ranges::lower_bound(steps, now) - steps.begin());
    const bool at_one = next < steps.size() && steps[next] == now;
    std::optional<std::size_t> chosen = at_one ? std::optional(next) : std::nullopt;
    if (stepper_row(ui, name, one, steps.size(), chosen, next)) {
        hull.show_finding(steps[chosen.value_or(0)]);
    }
}

} // namespace

void verdict_rows(Ui& ui, const ModeContext& context) {
    const HullRun& run = *context.document.hull_run();
    const StepMarks& marks = context.hull.timeline().marks;
    if (const Finding* fault = run.verdict.first_fault()) {
        if (button(ui, fmt::format("Go to the first fault, in step {}", fault->step).c_str(), Emphasis::primary, -1)) {
            context.hull.show_finding(fault->step);
        }
        tooltip(ui, "Go to the first fault (X)");
    }
    steps_row(ui, context.hull, "Steps with a fault", "fault", marks.faults);
    steps_row(ui, context.hull, "Steps with only slips", "slip", marks.slips);
    tolerance_controls(ui, context.document, context.loader, run.verdict.allowance);
    if (!run.options.replays()) {
        return;
    }
    if (const std::string doubt = numbering_doubt(run.asset->mesh); !doubt.empty()) {
        warning(ui, doubt);
    }
    if (button(ui, "End the replay")) {
        RunOptions ours = run.options;
        ours.log.clear();
        context.loader.set_run(ours);
    }
}

void arithmetic_controls(Ui& ui, const ModeContext& context) {
    const HullRun& run = *context.document.hull_run();
    RunOptions options = run.options;
    bool changed = enum_segments(ui, "Arithmetic", std::array{"Exact", "float32"}, options.arithmetic);
    if (run.options.in_float32()) {
        const double metres = context.document.report().metres_per_unit;
        changed |= tolerance_field(ui, "Epsilon, m", "The epsilon that engines usually take", options.epsilon,
                                   run.epsilon * metres);
        bool goes_on = options.when_broken == WhenBroken::go_on;
        changed |= checkbox(ui, "Go on past a fault", goes_on);
        options.when_broken = goes_on ? WhenBroken::go_on : WhenBroken::stop;
        if (run.verdict.findings.empty()) {
            note(ui, "float32 survives this input. Try a hard one, under Input.");
        }
    } else {
        note(ui, "To debug your own hull code, drop its hull or its log of steps on its points.");
    }
    if (changed) {
        context.loader.set_run(options);
    }
}

} // namespace hullscope
