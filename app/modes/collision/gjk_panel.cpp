// The GJK scene's part of the panel.

#include "app/modes/collision/gjk_demo.hpp"
#include "app/ui/widgets.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// These are the calls of `Gjk::step`.
void pseudocode(Ui& ui, const GjkView& view) {
    const auto in = [&](GjkPhase phase) { return view.started() && view.phase() == phase; };
    const auto ends = [&](GjkOutcome outcome) { return in(GjkPhase::decide) && view.step().outcome == outcome; };
    const bool grows = ends(GjkOutcome::goes_on) || ends(GjkOutcome::overlap);
    lit_line(ui, "repeat", false);
    lit_line(ui, "aim d at the origin", in(GjkPhase::support), 1);
    lit_line(ui, "find the support points a and b", in(GjkPhase::support), 1);
    lit_line(ui, "subtract them: w = b − a", in(GjkPhase::subtract), 1);
    lit_line(ui, "if w falls short of the origin: gap", ends(GjkOutcome::gap), 1);
    lit_line(ui, "add w to the simplex", grows, 1);
    lit_line(ui, "keep its part nearest the origin", ends(GjkOutcome::goes_on), 1);
    lit_line(ui, "if it holds the origin: overlap", ends(GjkOutcome::overlap) || ends(GjkOutcome::converged), 1);
}

} // namespace

void GjkDemo::panel(Ui& ui) {
    gap(ui, 4);
    pseudocode(ui, view());
    gap(ui);
    constexpr std::array examples{overlapping_arrangement, apart_arrangement};
    field_label(ui, "Example");
    if (auto chosen = static_cast<std::size_t>(std::ranges::find(examples, scene_.arrangement) - examples.begin());
        segments(ui, "Example", std::array{"Overlapping", "Apart"}, chosen)) {
        start(examples[chosen]);
    }
    enum_segments(ui, "Dragging", std::array{"Moves", "Turns"}, tool_);
    note(ui, "N makes up another example.");
    gap(ui, 4);
}

void GjkDemo::layer_controls(Ui& ui) {
    checkbox(ui, "The difference B − A", layers_.difference);
}

} // namespace hullscope
