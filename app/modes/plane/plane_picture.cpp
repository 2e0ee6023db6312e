#include "app/modes/plane/plane_picture.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

using Kind = PlanarStep::Kind;

Vec3 at(const PlaneView& view, Index point) {
    return {view.points[point], 0};
}

Pen flat_pen(Color color, float width, Stroke stroke = Stroke::solid) {
    return {color, width, WhenHidden::show, stroke};
}

float dot_size(const PlaneView& view) {
    return view.points.size() <= 300 ? 8 : 5;
}

Color color_of(const PlaneView& view, Sign sign) {
    return sign == Sign::positive ? view.colors.green : sign == Sign::negative ? view.colors.pink : view.colors.amber;
}

void draw_chain(DrawList& list, const PlaneView& view, std::span<const Index> chain, bool closed, const Pen& pen,
                double fill) {
    for (std::size_t i = 1; i < chain.size() + (closed ? 1 : 0); ++i) {
        list.line(at(view, chain[i - 1]), at(view, chain[i % chain.size()]), pen);
    }
    for (std::size_t i = 2; i < chain.size(); ++i) {
        list.triangle({at(view, chain[0]), at(view, chain[i - 1]), at(view, chain[i])}, pen.color.faded(fill),
                      Fill::ghost);
    }
}

/// The path a, b, c, with an arrow that bends from straight on to the way that it turns.
void draw_turn(DrawList& list, const PlaneView& view, const Turn& turn) {
    const Vec3 a = at(view, turn.a);
    const Vec3 b = at(view, turn.b);
    const Vec3 c = at(view, turn.c);
    const Color color = color_of(view, turn.sign);
    const double reach = 0.3 * std::min(distance(a, b), distance(b, c));
    const double start = std::atan2(b.y - a.y, b.x - a.x);
    const double sweep = std::atan2(cross(b - a, c - b).z, dot(b - a, c - b)) * (view.testing() ? view.transition : 1);
    const auto on_arc = [&](double share, double radius) {
        return b + radius * reach * Vec3(std::cos(start + share * sweep), std::sin(start + share * sweep), 0);
    };
    list.line(a, b, flat_pen(color, 1.5F));
    list.line(b, c, flat_pen(color, 1.5F));
    list.line(b, on_arc(0, 1.3), flat_pen(color.faded(0.7), 1.2F, Stroke::dashed));
    for (int i = 0; i < 16; ++i) {
        list.line(on_arc(i / 16.0, 1), on_arc((i + 1) / 16.0, 1), flat_pen(color, 2));
        list.triangle({b, on_arc(i / 16.0, 1), on_arc((i + 1) / 16.0, 1)}, color.faded(0.25), Fill::ghost);
    }
    list.label(on_arc(0.5, 1),
               turn.sign == Sign::positive   ? "left"
               : turn.sign == Sign::negative ? "right"
                                             : "straight",
               color);
}

/// Graham's few tests are drawn as turns. The others test many points against a line, and each point is ringed in the
/// colour of its last test.
void draw_tests(DrawList& list, const PlaneView& view) {
    const PlanarStep& step = view.step();
    if (step.kind == Kind::wrap && view.testing() && !step.turns.empty()) { // the first in the lead
        list.line(at(view, step.turns.front().a), at(view, step.turns.front().b),
                  flat_pen(view.colors.soft_text, 1.3F, Stroke::dashed));
    }
    for (const Turn& turn : step.turns) {
        if (step.kind == Kind::scan) {
            draw_turn(list, view, turn);
            continue;
        }
        const Color color = color_of(view, turn.sign);
        list.point(at(view, turn.c), flat_pen(color, dot_size(view) + 5));
        if (step.kind == Kind::wrap && view.testing()) {
            list.line(at(view, turn.a), mix(at(view, turn.a), at(view, turn.c), view.transition),
                      flat_pen(color.faded(turn.sign == Sign::positive ? 0.25 : 1), 1.3F));
        }
    }
}

void draw_background(DrawList& list, const PlaneView& view) {
    const PlanarStep& step = view.step();
    if (step.kind == Kind::sort) {
        for (std::size_t rank = 1; rank < view.run.sorted.size(); ++rank) {
            list.line(at(view, step.point), at(view, view.run.sorted[rank]), flat_pen(view.colors.grey.faded(0.4), 1));
            list.label(at(view, view.run.sorted[rank]), std::to_string(rank), view.colors.soft_text);
        }
    }
    if (view.algorithm == PlanarAlgorithm::chan && step.kind != Kind::trivial &&
        (step.kind != Kind::group || !view.testing())) {
        const ChanRound& round = view.run.rounds[step.round];
        for (const std::vector<Index>& hull : round.hulls) {
            draw_chain(list, view, hull, true, flat_pen(view.colors.grey.faded(round.hulls.size() > 8 ? 0.35 : 0.8), 1),
                       0.04);
        }
    }
}

void draw_hull(DrawList& list, const PlaneView& view) {
    const PlanarStep& step = view.step();
    const bool restarts = step.kind == Kind::group || view.moment.step == 1;
    const PlanarStep& shown = view.testing() && !restarts ? view.run.steps[view.moment.step - 2] : step;
    if (view.testing() && (step.kind == Kind::split || step.kind == Kind::extend)) {
        const std::size_t place = std::ranges::find(step.chain, step.point) - step.chain.begin();
        for (const std::size_t neighbour : {place - 1, (place + 1) % step.chain.size()}) {
            list.line(at(view, step.chain[neighbour]), at(view, step.point),
                      flat_pen(view.colors.yellow, 2, Stroke::dashed));
        }
    }
    if (!(view.testing() && restarts)) {
        const Stroke stroke = step.kind == Kind::give_up && !view.testing() ? Stroke::dashed : Stroke::solid;
        draw_chain(list, view, shown.chain, shown.closed, flat_pen(view.colors.sky, 3, stroke),
                   shown.closed ? 0.16 : 0);
    }
}

void draw_points(DrawList& list, const PlaneView& view) {
    std::vector<Color> colors(view.points.size(), view.colors.ink);
    const Index done = view.moment.step - (view.testing() ? 1 : 0);
    for (const PlanarStep& step : std::span(view.run.steps).first(done)) {
        std::ranges::for_each(step.dropped, [&](Index point) { colors[point] = view.colors.grey; });
    }
    if (done == view.run.steps.size()) {
        std::ranges::fill(colors, view.colors.grey);
    }
    for (const Index point : done > 0 ? view.run.steps[done - 1].chain : std::vector<Index>()) {
        colors[point] = view.colors.sky;
    }
    // Backwards, so that of equal points the one that the algorithms use is on top.
    for (auto point = static_cast<Index>(view.points.size()); point-- > 0;) {
        list.point(at(view, point), flat_pen(colors[point], dot_size(view)));
    }
}

} // namespace

void draw_bare_points(DrawList& list, const PlaneView& view) {
    for (Index point = 0; point < view.points.size(); ++point) {
        list.point(at(view, point), flat_pen(view.colors.ink, dot_size(view)));
    }
}

void draw_plane_step(DrawList& list, const PlaneView& view) {
    const Index point = view.step().point;
    list.label(at(view, point), fmt::format("point {}", point), view.colors.vermilion);
    draw_background(list, view);
    draw_hull(list, view);
    draw_tests(list, view);
    draw_points(list, view);
    list.beacon(at(view, point), view.colors.vermilion, 12);
}

std::vector<LegendEntry> plane_legend(const PlaneView& view) {
    std::vector<LegendEntry> legend{{"this step's point", view.colors.vermilion},
                                    {"left turn", view.colors.green},
                                    {"right turn", view.colors.pink},
                                    {"straight on", view.colors.amber},
                                    {"hull so far", view.colors.sky, Swatch::line},
                                    {"waiting", view.colors.ink},
                                    {"discarded", view.colors.grey}};
    if (view.algorithm == PlanarAlgorithm::chan) {
        legend.push_back({"a group's hull", view.colors.grey, Swatch::line});
    } else if (view.algorithm == PlanarAlgorithm::quickhull) {
        legend.push_back({"edge tested against", view.colors.yellow, Swatch::dashes});
    }
    return legend;
}

} // namespace hullscope
