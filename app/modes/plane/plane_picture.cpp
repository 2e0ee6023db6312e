#include "app/modes/plane/plane_picture.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace hullscope {
namespace {

using Kind = PlanarStep::Kind;

/// A deeper stack's numbers would crowd the picture.
constexpr std::size_t max_named_corners = 24;

Pen flat_pen(Color color, float width, Stroke stroke = Stroke::solid) {
    return {color, width, WhenHidden::show, stroke};
}

float dot_size(const PlaneView& view) {
    return view.points.size() <= 300 ? 8 : 5;
}

/// 0 for right, 1 for straight on and 2 for left.
std::size_t side_of(Sign sign) {
    return sign == Sign::negative ? 0 : sign == Sign::zero ? 1 : 2;
}

Color color_of(const PlaneView& view, Sign sign) {
    return std::array{view.colors.pink, view.colors.amber, view.colors.green}[side_of(sign)];
}

void draw_ring(Picture& picture, const PlaneView& view, Index point, Color color, const char* meaning) {
    picture.scenery.overlay.point(view.at(point), flat_pen(color, dot_size(view) + 8, Stroke::dashed));
    picture.explain({meaning, color, Swatch::ring});
}

/// The path a, b, c, with an arrow that bends from straight on to the way that it turns.
void draw_turn(Picture& picture, const PlaneView& view, const Turn& turn) {
    DrawList& list = picture.scenery.overlay;
    const Vec3 a = view.at(turn.a);
    const Vec3 b = view.at(turn.b);
    const Vec3 c = view.at(turn.c);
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
    list.label(on_arc(0.5, 1), std::array{"right", "straight", "left"}[side_of(turn.sign)], color);
    picture.explain({std::array{"right turn", "straight on", "left turn"}[side_of(turn.sign)], color.faded(0.25),
                     Swatch::face, Pen{color}});
}

/// Each point that was tested against a line is ringed in the colour of its last test.
void draw_sides(Picture& picture, const PlaneView& view) {
    std::map<Index, Sign> sides;
    for (const Turn& turn : view.step().turns) {
        sides[turn.c] = turn.sign;
    }
    for (const auto& [point, sign] : sides) {
        draw_ring(picture, view, point, color_of(view, sign),
                  std::array{"on the right", "on the line", "on the left"}[side_of(sign)]);
    }
}

void draw_tries(Picture& picture, const PlaneView& view) {
    DrawList& list = picture.scenery.overlay;
    const std::vector<Turn>& turns = view.step().turns;
    if (!turns.empty()) {
        list.line(view.at(turns.front().a), view.at(turns.front().b), flat_pen(view.colors.ink, 2.5F, Stroke::dashed));
        picture.explain({"first try", view.colors.ink, Swatch::dashes});
    }
    for (const Turn& turn : turns) {
        const Color color =
            color_of(view, turn.sign).faded(turn.sign == Sign::positive && turns.size() > 30 ? 0.35 : 1);
        list.line(view.at(turn.a), mix(view.at(turn.a), view.at(turn.c), view.transition), flat_pen(color, 1.5F));
        picture.explain({std::array{"right turn: takes the lead", "straight on", "left turn"}[side_of(turn.sign)],
                         color, Swatch::line});
    }
}

/// QuickHull's first line, or the triangle between an edge and its furthest point.
void draw_quickhull_marks(Picture& picture, const PlaneView& view) {
    DrawList& list = picture.scenery.overlay;
    const PlanarStep& step = view.step();
    const std::size_t place = std::ranges::find(step.chain, step.point) - step.chain.begin();
    const std::array corners{view.at(step.chain[place - 1]), view.at(step.point),
                             view.at(step.chain[(place + 1) % step.chain.size()])};
    const Pen dashes = flat_pen(view.colors.yellow, 2, Stroke::dashed);
    if (view.testing()) {
        for (std::size_t i = 0; i < (step.kind == Kind::split ? 1 : 2); ++i) {
            list.line(corners[i], corners[i + 1], dashes);
        }
        picture.explain({step.kind == Kind::split ? "first line" : "new edges", dashes.color, Swatch::dashes});
    } else if (step.kind == Kind::extend) {
        list.triangle(corners, dashes.color.faded(0.22), Fill::ghost);
        list.line(corners[0], corners[2], dashes);
        picture.explain({"its triangle", dashes.color.faded(0.22), Swatch::face, dashes});
    }
    if (view.testing() || step.kind == Kind::split) {
        draw_sides(picture, view);
    }
}

void draw_ranks(Picture& picture, const PlaneView& view) {
    const Pen pen = flat_pen(view.colors.grey.faded(0.5), 1);
    for (std::size_t rank = 1; rank < view.run.sorted.size(); ++rank) {
        const Index point = view.run.sorted[rank];
        const char* ending =
            rank / 10 % 10 == 1 || rank % 10 > 3 ? "th" : std::array{"th", "st", "nd", "rd"}[rank % 10];
        picture.scenery.overlay.line(view.at(view.step().point), view.at(point), pen);
        picture.scenery.overlay.label(view.at(point), fmt::format("{}{}", rank, ending), view.colors.faint_text);
    }
    picture.explain({"angles, ranked", pen.color, Swatch::line});
}

void draw_work(Picture& picture, const PlaneView& view) {
    const PlanarStep& step = view.step();
    if (step.kind == Kind::split || step.kind == Kind::extend) {
        draw_quickhull_marks(picture, view);
    } else if (step.kind == Kind::sort) {
        draw_ranks(picture, view);
    } else if (step.kind == Kind::scan) {
        std::ranges::for_each(step.turns, [&](const Turn& turn) { draw_turn(picture, view, turn); });
    } else if (step.kind == Kind::wrap && view.testing()) {
        draw_tries(picture, view);
    }
    for (const Index point : view.testing() || step.kind == Kind::split ? std::vector<Index>() : step.dropped) {
        draw_ring(picture, view, point, view.colors.soft_text, step.kind == Kind::scan ? "popped" : "just discarded");
    }
}

void draw_hull(Picture& picture, const PlaneView& view) {
    const PlanarStep* shown = view.shown();
    if (shown == nullptr || shown->chain.size() < 2) {
        return;
    }
    const bool given_up = shown->kind == Kind::give_up;
    const Pen pen = flat_pen(view.colors.sky, 3, given_up ? Stroke::dashed : Stroke::solid);
    const bool filled = shown->closed && shown->chain.size() > 2;
    draw_chain(picture.scenery.overlay, view, shown->chain, shown->closed ? Closure::closed : Closure::open, pen,
               filled ? 0.14 : 0);
    const bool complete = shown == &view.run.steps.back();
    const char* name = given_up                                         ? "wrap thrown away"
                       : complete                                       ? "hull"
                       : view.algorithm == PlanarAlgorithm::graham_scan ? "stack"
                                                                        : "hull so far";
    picture.explain(filled ? LegendEntry{name, pen.color.faded(0.14), Swatch::face, pen}
                           : LegendEntry{name, pen.color, given_up ? Swatch::dashes : Swatch::line});
}

void draw_points(Picture& picture, const PlaneView& view) {
    enum class Standing { waiting, discarded, corner };
    const Index done = view.moment.step - (view.testing() ? 1 : 0);
    std::vector standings(view.points.size(), done == view.run.steps.size() ? Standing::discarded : Standing::waiting);
    for (const PlanarStep& step : std::span(view.run.steps).first(done)) {
        std::ranges::for_each(step.dropped, [&](Index point) { standings[point] = Standing::discarded; });
    }
    std::ranges::for_each(view.chain(), [&](Index point) { standings[point] = Standing::corner; });
    const std::array colors{view.colors.ink, view.colors.grey, view.colors.sky};
    std::array<bool, 3> drawn{};
    // Backwards, so that of equal points the one that the algorithms use is on top.
    for (auto point = static_cast<Index>(view.points.size()); point-- > 0;) {
        if (const auto standing = static_cast<std::size_t>(standings[point]); point != view.step().point) {
            picture.scenery.overlay.point(view.at(point), flat_pen(colors[standing], dot_size(view)));
            drawn[standing] = true;
        }
    }
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        if (drawn[i]) {
            picture.explain({std::array{"waiting", "discarded", "corners"}[i], colors[i]});
        }
    }
}

/// Those that the caption or Graham's stack names.
void name_corners(DrawList& list, const PlaneView& view) {
    const PlanarStep& step = view.step();
    std::span<const Index> named;
    if (view.algorithm == PlanarAlgorithm::graham_scan) {
        named = view.chain().last(std::min(view.chain().size(), max_named_corners));
    } else if (step.kind == Kind::split) {
        named = step.chain;
    } else if (step.kind == Kind::wrap) {
        named = std::span(step.chain).last(step.closed ? 1 : 2);
    }
    for (const Index point : named) {
        if (point != step.point) {
            list.label(view.at(point), std::to_string(point), view.colors.sky);
        }
    }
}

} // namespace

const PlanarStep* PlaneView::shown() const {
    if (!testing()) {
        return &step();
    }
    return step().kind == Kind::group || moment.step == 1 ? nullptr : &run.steps[moment.step - 2];
}

std::span<const Index> PlaneView::chain() const {
    return shown() != nullptr ? shown()->chain : std::span<const Index>();
}

void draw_chain(DrawList& list, const PlaneView& view, std::span<const Index> chain, Closure closure, const Pen& pen,
                double fill) {
    for (std::size_t i = 1; i < chain.size() + (closure == Closure::closed ? 1 : 0); ++i) {
        list.line(view.at(chain[i - 1]), view.at(chain[i % chain.size()]), pen);
    }
    for (std::size_t i = 2; i < chain.size() && fill > 0; ++i) {
        list.triangle({view.at(chain[0]), view.at(chain[i - 1]), view.at(chain[i])}, pen.color.faded(fill),
                      Fill::ghost);
    }
}

void draw_bare_points(DrawList& list, const PlaneView& view) {
    for (Index point = 0; point < view.points.size(); ++point) {
        list.point(view.at(point), flat_pen(view.colors.ink, dot_size(view)));
    }
}

void label_points(DrawList& list, const PlaneView& view) {
    for (Index point = 0; point < view.points.size(); ++point) {
        if (view.moment.step == 0 || point != view.step().point) {
            list.label(view.at(point), std::to_string(point), view.colors.soft_text);
        }
    }
}

void draw_plane_step(Picture& picture, const PlaneView& view) {
    DrawList& list = picture.scenery.overlay;
    const Index point = view.step().point;
    list.label(view.at(point), fmt::format("point {}", point), view.colors.vermilion, LabelPlace::apart);
    picture.explain({"this step's point", view.colors.vermilion, Swatch::beacon});
    view.labels ? label_points(list, view) : name_corners(list, view);
    if (view.algorithm == PlanarAlgorithm::chan && view.step().kind != Kind::trivial) {
        draw_chan_groups(picture, view);
    }
    draw_hull(picture, view);
    draw_work(picture, view);
    draw_points(picture, view);
    list.beacon(view.at(point), view.colors.vermilion, 12);
}

} // namespace hullscope
