#include "app/modes/collision/pair_card.hpp"

#include "app/modes/collision/demo.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

struct Bar {
    double from;
    double to;
    Color color;
    int lane; ///< 0 is the upper one.
};

/// A line of the card: a name, bars on a scale from `low` to `high`, and a verdict.
void draw_bars(Ui& ui, std::string_view name, std::span<const Bar> bars, Vec2 scale, bool overlaps) {
    const Palette& colors = ui.palette();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ui.px(20)};
    const Area track{{corner.x + ui.px(18), corner.y}, {corner.x + size.x - ui.px(58), corner.y + size.y}};
    ui.draw_text(canvas, {corner.x, corner.y + ui.px(1)}, name, {colors.soft_text, Font::small});
    canvas.AddRectFilled(track.min, track.max, packed(colors.well), ui.px(4));
    const auto place = [&](double value) {
        const double share = std::clamp((value - scale.x) / std::max(scale.y - scale.x, 1e-9), 0.0, 1.0);
        return track.min.x + track.size().x * static_cast<float>(share);
    };
    for (const Bar& bar : bars) {
        const float top = track.min.y + ui.px(bar.lane == 0 ? 4 : 11);
        canvas.AddRectFilled({place(bar.from), top}, {std::max(place(bar.to), place(bar.from) + 1), top + ui.px(5)},
                             packed(bar.color));
    }
    ui.draw_text(canvas, {track.max.x + ui.px(8), corner.y + ui.px(1)}, overlaps ? "overlap" : "apart",
                 {overlaps ? colors.yellow : colors.sky, Font::small});
    ImGui::Dummy(size);
}

void draw_box_test(Ui& ui, const Aabb& a, const Aabb& b) {
    // All three axes have one scale, so that lengths compare. Infinite ends run off it.
    Aabb both;
    for (const Vec3& corner : {a.min, a.max, b.min, b.max}) {
        both.add(clamp(corner, arena_walls.min - 9.0, arena_walls.max + 9.0));
    }
    for (const Aabb& box : {a, b}) {
        if (!std::isfinite(length(a.size() + b.size())) && std::isfinite(length(box.size()))) {
            both = {box.min - 1.5, box.max + 1.5};
        }
    }
    const double half = 0.54 * std::max({both.size().x, both.size().y, both.size().z});
    const std::array<Color, 2> tints = pair_colors(ui.palette());
    note(ui, "Temporal AABBs: one axis apart is enough");
    for (int axis = 0; axis < 3; ++axis) {
        const std::array bars{Bar{a.min[axis], a.max[axis], tints[0], 0}, Bar{b.min[axis], b.max[axis], tints[1], 1}};
        draw_bars(ui, std::string(1, "xyz"[axis]), bars, both.center()[axis] + Vec2(-half, half),
                  overlap_on_axis(a, b, axis));
    }
}

void draw_sphere_test(Ui& ui, const Sphere& a, const Sphere& b) {
    const double d = distance(a.center, b.center);
    const double sum = a.radius + b.radius;
    if (!std::isfinite(sum)) {
        note(ui, "Spheres: a plane's is infinite, so they overlap");
        return;
    }
    const std::array<Color, 2> tints = pair_colors(ui.palette());
    note(ui, fmt::format("Spheres: d = {:.2f} {} r₁ + r₂ = {:.2f} + {:.2f}", d, overlap(a, b) ? "≤" : ">", a.radius,
                         b.radius));
    const std::array bars{Bar{0, d, ui.palette().ink, 0}, Bar{0, a.radius, tints[0], 1},
                          Bar{a.radius, sum, tints[1], 1}};
    draw_bars(ui, "d", bars, Vec2(-0.04, 1.04) * std::max(d, sum), overlap(a, b));
}

} // namespace

void draw_pair_card(Ui& ui, const Area& scene, const ArenaView& view, BodyPair pair) {
    const Palette& colors = ui.palette();
    begin_side_card(ui, "pair", scene, 300);
    text(ui, view.cast[pair[0]].name, {pair_colors(colors)[0], Font::heading});
    ImGui::SameLine(0, 0);
    heading(ui, " and ");
    ImGui::SameLine(0, 0);
    text(ui, view.cast[pair[1]].name, {pair_colors(colors)[1], Font::heading});

    const Body& a = view.bodies[pair[0]];
    const Body& b = view.bodies[pair[1]];
    draw_box_test(ui, view.found.temporal_boxes[pair[0]], view.found.temporal_boxes[pair[1]]);
    draw_sphere_test(ui, a.shape->bounding_sphere(a.pose), b.shape->bounding_sphere(b.pose));

    const CandidatePair tested = view.test(pair);
    const Proximity& near = tested.at_start;
    row(ui, "GJK distance", near.touching() ? "touching" : fmt::format("{:.3f}", near.distance),
        near.touching() ? colors.vermilion : colors.text);
    row(ui, "Time of impact",
        near.touching() ? "already"
        : tested.impact ? fmt::format("{:.2f} of the tick", tested.impact->time / tick_seconds)
                        : "not in this tick",
        tested.impact ? colors.vermilion : colors.text);
    ImGui::End();
}

} // namespace hullscope
