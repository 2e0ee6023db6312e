// The Sweep and prune scene's part of the panel.

#include "app/modes/collision/sweep_demo.hpp"
#include "app/ui/widgets.hpp"

namespace hullscope {
namespace {

/// These are the calls of `Sweep::run`.
void pseudocode(Ui& ui, const SweepView& view) {
    const auto in = [&](SweepPhase phase) { return view.started() && view.phase() == phase; };
    lit_line(ui, "sort the intervals by their start", !view.started());
    lit_line(ui, "for each box in that order", false);
    lit_line(ui, "drop those that ended before it", in(SweepPhase::drop), 1);
    lit_line(ui, "test it against the active list", in(SweepPhase::test), 1);
    lit_line(ui, "make it active", in(SweepPhase::add), 1);
}

} // namespace

void SweepDemo::panel(Ui& ui) {
    const SweepView now = view();
    counters(ui, {"All pairs", "Tested", "Found"}, {sweep_pairs, now.tests, now.found.size()});
    gap(ui);
    pseudocode(ui, now);
    gap(ui);
    if (button(ui, "Put the boxes back")) {
        start(usual_places);
    }
    note(ui, "N scatters them. Stacked in one column, they need every test.");
    gap(ui, 4);
}

void SweepDemo::layer_controls(Ui& ui) {
    checkbox(ui, "Bodies", layers_.bodies);
}

} // namespace hullscope
