#include "app/modes/collision/sweep_picture.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr double first_lane = -0.25;
constexpr double lane_pitch = 0.58;
constexpr double list_height = -4.95;

/// From an interval's start to its letter.
constexpr double letter_room = 0.32;

constexpr WhenHidden on_top = WhenHidden::show;

struct Look {
    const char* name;
    Pen pen;
};

Look look_of(SweepStanding standing, const Palette& colors) {
    return std::array<Look, 5>{
        {{"waiting", {colors.soft_text, 1.5F, on_top}},
         {"entering", {colors.yellow, 3, on_top}},
         {"active", {colors.sky, 3, on_top}},
         {"dropped", {colors.pink, 2, on_top}},
         {"passed", {colors.grey.faded(0.5), 1.5F, on_top}}}}[static_cast<std::size_t>(standing)];
}

std::array<Vec3, 4> corners_of(const Aabb& box) {
    return {Vec3(box.min.x, box.min.y, 0), Vec3(box.max.x, box.min.y, 0), Vec3(box.max.x, box.max.y, 0),
            Vec3(box.min.x, box.max.y, 0)};
}

Vec3 middle_of(const Aabb& box) {
    return {Vec2(box.center()), 0};
}

void draw_bodies(Picture& picture, const SweepScene& scene, const Palette& colors) {
    const Color fill = colors.grey.faded(0.22);
    for (Index body = 0; body < sweep_bodies; ++body) {
        scene.look(body).skin.draw(picture.scenery.overlay, scene.pose(body), fill, Fill::glass);
    }
    picture.explain({"body", fill, Swatch::face});
}

/// Each box has a lane for its interval, in the order of the sweep.
void draw_boxes_and_intervals(Picture& picture, const SweepView& view, const Palette& colors) {
    DrawList& list = picture.scenery.overlay;
    for (const SweepStanding standing : {SweepStanding::passed, SweepStanding::waiting, SweepStanding::dropped,
                                         SweepStanding::active, SweepStanding::entering}) {
        const auto [name, pen] = look_of(standing, colors);
        const Color text = standing == SweepStanding::passed ? colors.faint_text : pen.color;
        for (std::size_t lane = 0; lane < sweep_bodies; ++lane) {
            const Index body = view.scene.steps()[lane].box;
            if (view.standings[body] != standing) {
                continue;
            }
            const Aabb& box = view.scene.box(body);
            const double y = first_lane - lane_pitch * static_cast<double>(lane);
            list.loop(corners_of(box), pen);
            list.line({box.min.x, y, 0}, {box.max.x, y, 0}, {pen.color, 2 * pen.width + 1, on_top});
            list.label(middle_of(box), letter_of(body), text, LabelPlace::badge);
            list.label({box.min.x - letter_room, y, 0}, letter_of(body), text, LabelPlace::centred);
            picture.explain({name, pen.color, Swatch::line});
        }
    }
}

/// The active list is written at its foot.
void draw_sweep_line(Picture& picture, const SweepView& view, const SweepStyle& style) {
    const auto stop = [&](Index step) {
        return step == 0 ? sweep_sheet.min.x : view.scene.box(view.scene.steps()[step - 1].box).min.x;
    };
    const double x = std::lerp(stop(view.moment.step - 1), stop(view.moment.step), style.transition);
    DrawList& list = picture.scenery.overlay;
    list.line({x, list_height + letter_room, 0}, {x, sweep_sheet.max.y, 0}, {style.colors.ink, 1.5F, on_top});
    picture.explain({"sweep line", style.colors.ink, Swatch::line});

    std::string words = "active list:";
    for (const Index body : view.active) {
        words += "  " + letter_of(body);
    }
    list.labels.push_back({{std::clamp(x, sweep_sheet.min.x + 3, sweep_sheet.max.x - 3), list_height, 0},
                           view.active.empty() ? words + " empty" : words,
                           style.colors.text,
                           LabelPlace::centred});
}

void draw_tests(Picture& picture, const SweepView& view, const Palette& colors) {
    const Vec3 from = middle_of(view.scene.box(view.step().box));
    for (const SweepTest& test : view.step().tests) {
        const Vec3 to = middle_of(view.scene.box(test.other));
        const Pen pen =
            test.overlaps ? Pen{colors.vermilion, 3.5F, on_top} : Pen{colors.green, 2.5F, on_top, Stroke::dashed};
        picture.scenery.overlay.line(from, to, pen);
        picture.explain(test.overlaps ? LegendEntry{"tested: overlap", pen.color, Swatch::line}
                                      : LegendEntry{"tested: apart", pen.color, Swatch::dashes});
    }
}

/// What the two boxes of each pair have in common.
void draw_found(Picture& picture, const SweepView& view, const Palette& colors) {
    const Color fill = colors.vermilion.faded(0.55);
    for (const auto& [first, second] : view.found) {
        const Aabb& a = view.scene.box(first);
        const Aabb& b = view.scene.box(second);
        const std::array<Vec3, 4> corners = corners_of({max(a.min, b.min), min(a.max, b.max)});
        picture.scenery.overlay.triangle({corners[0], corners[1], corners[2]}, fill, Fill::ghost);
        picture.scenery.overlay.triangle({corners[0], corners[2], corners[3]}, fill, Fill::ghost);
        picture.explain({"pair found", fill, Swatch::face});
    }
}

} // namespace

void draw_bare_yard(DrawList& list, const SweepScene& scene, const Palette& colors) {
    for (Index body = 0; body < sweep_bodies; ++body) {
        scene.look(body).skin.draw(list, scene.pose(body), colors.grey, Fill::solid);
    }
}

void draw_sweep(Picture& picture, const SweepView& view, const SweepStyle& style) {
    if (style.layers.bodies) {
        draw_bodies(picture, view.scene, style.colors);
    }
    draw_boxes_and_intervals(picture, view, style.colors);
    if (view.started()) {
        draw_sweep_line(picture, view, style);
    }
    if (view.started() && view.phase() >= SweepPhase::test) {
        draw_tests(picture, view, style.colors);
    }
    draw_found(picture, view, style.colors);
}

} // namespace hullscope
