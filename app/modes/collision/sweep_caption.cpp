// What a moment of sweep and prune is called, and what happens in it.

#include "app/modes/collision/sweep_picture.hpp"
#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hullscope {
namespace {

std::string letters_of(std::vector<Index> bodies) {
    std::ranges::sort(bodies);
    std::vector<std::string> letters(bodies.size());
    std::ranges::transform(bodies, letters.begin(), letter_of);
    return listed(letters);
}

std::vector<Index> tested(const SweepStep& step, bool overlapping) {
    std::vector<Index> others;
    for (const SweepTest& test : step.tests) {
        if (test.overlaps == overlapping) {
            others.push_back(test.other);
        }
    }
    return others;
}

std::string dropping(const SweepStep& step) {
    const std::string reached = "The sweep line reaches " + letter_of(step.box);
    if (step.dropped.empty()) {
        return reached + ".";
    }
    return fmt::format("{} and drops {}, which ended before it.", reached, letters_of(step.dropped));
}

std::string testing(const SweepStep& step) {
    const std::string box = letter_of(step.box);
    if (step.tests.empty()) {
        return fmt::format("No other box is active, so {} needs no test.", box);
    }
    std::vector<std::string> verdicts;
    if (const std::string hit = letters_of(tested(step, true)); !hit.empty()) {
        verdicts.push_back("overlaps " + hit);
    }
    if (const std::string missed = letters_of(tested(step, false)); !missed.empty()) {
        verdicts.push_back("is clear of " + missed + " in y");
    }
    return fmt::format("Tested against {}, {} {}.", counted(step.tests.size(), "active box", "active boxes"), box,
                       fmt::join(verdicts, " but "));
}

Caption whole_step(const SweepView& view) {
    const SweepStep& step = view.step();
    const std::string box = letter_of(step.box);
    const std::string hit = letters_of(tested(step, true));
    const bool last = view.moment.step == sweep_bodies;
    return {step.tests.empty() ? box + " enters alone"
            : hit.empty()      ? fmt::format("{} enters and misses {}", box, letters_of(tested(step, false)))
                               : fmt::format("{} enters and overlaps {}", box, hit),
            fmt::format("{} {} {}", dropping(step), testing(step),
                        last ? fmt::format("In all, it tested {} of the {} pairs, and found {}.", view.tests,
                                           sweep_pairs, counted(view.found.size(), "overlap"))
                             : "Then it joins the active list."),
            last ? "Drag a box to change the count." : ""};
}

Caption untitled_step(const SweepView& view) {
    const SweepStep& step = view.step();
    switch (view.phase()) {
    case SweepPhase::drop:
        return {"drop the boxes that have ended",
                dropping(step) + (step.dropped.empty() ? " No active interval has ended."
                                                       : " Nothing that starts later can reach back that far.")};
    case SweepPhase::test:
        return {fmt::format("test {} against the active boxes", letter_of(step.box)),
                "The active intervals are those that the sweep line crosses. " + testing(step)};
    case SweepPhase::add:
        break;
    }
    return whole_step(view);
}

} // namespace

Caption bare_sweep_caption() {
    return {counted(sweep_bodies, "body", "bodies"), fmt::format("They make {} pairs.", sweep_pairs),
            "Press D to see how few of them need a test."};
}

Caption sweep_caption(const SweepView& view) {
    if (!view.started()) {
        return {fmt::format("Sweep and prune: which of {} pairs overlap?", sweep_pairs),
                fmt::format("Below the {} boxes are their intervals along x, sorted by where they start. Two boxes can "
                            "overlap only if their intervals do.",
                            sweep_bodies),
                "Press U to sweep, or drag a box."};
    }
    Caption caption = untitled_step(view);
    caption.title = fmt::format("Step {}: {}", view.moment.step, caption.title);
    return caption;
}

} // namespace hullscope
