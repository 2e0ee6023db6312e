// The words of a planar step.

#include "app/modes/plane/plane_picture.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

using Kind = PlanarStep::Kind;

std::size_t count_turns(const PlanarStep& step, Sign sign) {
    return std::ranges::count(step.turns, sign, &Turn::sign);
}

Caption scan_caption(const PlaneView& view) {
    const PlanarStep& step = view.step();
    const std::string popped = step.dropped.empty() ? "nothing" : counted(step.dropped.size(), "corner");
    if (!view.testing()) {
        return {fmt::format("point {} goes on the stack", step.point),
                fmt::format("A corner is popped unless the path turns left there. Point {} pops {} and is pushed, so "
                            "the stack holds {}.",
                            step.point, popped, step.chain.size())};
    }
    const std::string outcome =
        step.dropped.empty() ? "turns left" : fmt::format("fails to turn left at {} of the stack", popped);
    return {"test the turns", fmt::format("Going on to point {}, the path {}.", step.point, outcome)};
}

Caption wrap_caption(const PlaneView& view) {
    const PlanarStep& step = view.step();
    const Index from = step.chain[step.chain.size() - (step.closed ? 1 : 2)];
    if (!view.testing()) {
        return {fmt::format("wrap to point {}", step.point),
                fmt::format("Nothing lies right of the line from point {} to point {}, so that edge {} the hull.", from,
                            step.point, step.closed ? "closes" : "joins")};
    }
    const std::string tried =
        view.algorithm == PlanarAlgorithm::chan
            ? "the tangent to each of " + counted(view.run.rounds[step.round].hulls.size(), "group")
            : "every other point";
    return {"find the next corner", fmt::format("From point {}, {} is tried, and {} put a better one in the lead.",
                                                from, tried, counted(count_turns(step, Sign::negative), "right turn"))};
}

Caption chan_caption(const PlaneView& view) {
    const PlanarStep& step = view.step();
    const ChanRound& round = view.run.rounds[step.round];
    if (step.kind == Kind::give_up) {
        return view.testing()
                   ? Caption{"count the corners",
                             fmt::format("After {} wraps the hull is still open.", round.group_size)}
                   : Caption{
                         "guess again",
                         fmt::format(
                             "The guess of {} corners was too small, so the wrap is thrown away and the guess squared.",
                             round.group_size)};
    }
    if (view.testing()) {
        return {
            "make a guess",
            fmt::format("Guess that the hull has at most {} corners, and split the points into {} of up to that many.",
                        round.group_size, counted(round.groups.size(), "group"))};
    }
    return {"find each group's hull",
            fmt::format("Graham's scan gives {}, and discards the {} inside.",
                        counted(round.hulls.size(), "small hull"), counted(step.dropped.size(), "point"))};
}

Caption caption_of_step(const PlaneView& view) {
    const PlanarStep& step = view.step();
    const bool testing = view.testing();
    switch (step.kind) {
    case Kind::split:
        return testing
                   ? Caption{"test against the first line",
                             fmt::format("The line from the leftmost point to the rightmost has {} on its left and {} "
                                         "on its right.",
                                         counted(count_turns(step, Sign::positive), "point"),
                                         count_turns(step, Sign::negative))}
                   : Caption{"split the points",
                             fmt::format(
                                 "Points {} and {} start the hull, and each side of their line keeps its own points.",
                                 step.chain[0], step.chain[1])};
    case Kind::extend:
        return testing
                   ? Caption{"test against the new edges",
                             fmt::format(
                                 "Point {} is the furthest outside its edge, and {} right of its two new edges.",
                                 step.point, counted(count_turns(step, Sign::negative), "point lies", "points lie"))}
                   : Caption{fmt::format("point {} joins the hull", step.point),
                             fmt::format(
                                 "Point {} is the furthest outside the dashed edge, and their triangle discards {}.",
                                 step.point, counted(step.dropped.size(), "point"))};
    case Kind::sort:
        return testing
                   ? Caption{"sort by angle",
                             fmt::format(
                                 "The points are ranked by their angle around the leftmost, point {}, which takes {}.",
                                 step.point, counted(step.tests, "orientation test"))}
                   : Caption{"start the stack",
                             fmt::format("Point {} and the first by angle, point {}, start the stack.", step.chain[0],
                                         step.chain[1])};
    case Kind::scan:
        return scan_caption(view);
    case Kind::wrap:
        return wrap_caption(view);
    case Kind::group:
    case Kind::give_up:
        return chan_caption(view);
    case Kind::trivial:
        break;
    }
    return {"one point", "There is only one distinct point, and it is the hull."};
}

} // namespace

Caption plane_caption(const PlaneView& view) {
    const char* algorithm = planar_titles[static_cast<std::size_t>(view.algorithm)];
    if (view.moment.step == 0) {
        return {fmt::format("{}: the bare points", algorithm), "",
                "Press U to step. Click to add a point, drag to move one, and right-click to delete one."};
    }
    Caption caption = caption_of_step(view);
    const bool complete = view.moment.step == view.run.steps.size() && !view.testing();
    caption.title =
        fmt::format("{}, step {}: {}", algorithm, view.moment.step, complete ? "the hull is complete" : caption.title);
    return caption;
}

} // namespace hullscope
