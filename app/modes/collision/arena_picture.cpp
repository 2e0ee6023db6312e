#include "app/modes/collision/arena_picture.hpp"

#include "app/modes/collision/demo.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

void draw_creases(DrawList& list, const DressedShape& look, const Pose& pose, const Pen& pen) {
    for (const auto& [from, to] : look.creases) {
        list.line(pose.to_world(look.skin.vertices[from]), pose.to_world(look.skin.vertices[to]), pen);
    }
}

void draw_body(DrawList& list, const DressedShape& look, const Pose& pose, Color color, const Palette& colors) {
    if (look.shape.is_plane()) {
        look.skin.draw(list, pose, color.faded(0.06), Fill::ghost);
        draw_creases(list, look, pose, {color.faded(0.7), 1.4F, WhenHidden::hide});
        return;
    }
    if (!look.contents.triangles.empty()) {
        look.contents.draw(list, pose, color, Fill::solid);
        look.skin.draw(list, pose, color.faded(0.1), Fill::ghost);
        draw_creases(list, look, pose, {color.faded(0.7), 1, WhenHidden::hide});
        return;
    }
    look.skin.draw(list, pose, color, Fill::solid);
    if (look.skin.triangles.empty()) { // the hull of a point or a line
        draw_creases(list, look, pose, {color, 3});
        list.point(pose.position, {color, 7});
    } else {
        draw_creases(list, look, pose, {colors.backdrop.faded(0.45), 1, WhenHidden::hide});
    }
}

void draw_plane_guides(DrawList& list, const DressedShape& look, const Pose& pose, Color color) {
    const Pen pen{color.faded(0.12), 1, WhenHidden::hide};
    for (int x = 1 - static_cast<int>(plane_patch.x); x < plane_patch.x; ++x) {
        list.line(pose.to_world({x, 0, -plane_patch.y}), pose.to_world({x, 0, plane_patch.y}), pen);
    }
    for (int z = 1 - static_cast<int>(plane_patch.y); z < plane_patch.y; ++z) {
        list.line(pose.to_world({-plane_patch.x, 0, z}), pose.to_world({plane_patch.x, 0, z}), pen);
    }
    for (const Vec3& handle : look.skin.vertices) {
        list.point(pose.to_world(handle), {color, 9});
    }
}

/// A plane's volumes are infinite, and are left out.
void draw_box(DrawList& list, const Aabb& box, const Pen& pen) {
    if (std::isfinite(length(box.size()))) {
        list.box(box, pen);
    }
}

void draw_outline(DrawList& list, const Sphere& sphere, const Vec3& camera, const Pen& pen) {
    const Vec3 sight = camera - sphere.center;
    const double share = sphere.radius * sphere.radius / dot(sight, sight);
    if (share < 1) {
        const Vec3 across =
            normalize(cross(sight, std::abs(sight.x) < std::abs(sight.y) ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
        const double radius = sphere.radius * std::sqrt(1 - share);
        list.circle(sphere.center + sight * share, across * radius, cross(normalize(sight), across) * radius, pen);
    }
}

void draw_volumes(DrawList& list, const ArenaView& view, std::size_t i, const ArenaStyle& style) {
    const Body& body = view.bodies[i];
    const Color color = color_of(view.found.standings[i], style.colors);
    if (style.layers.margins) {
        view.cast[i].look.margin.draw(list, body.pose, color.faded(0.14), Fill::ghost);
    }
    if (style.layers.temporal_aabbs) {
        draw_box(list, view.found.temporal_boxes[i], {color.faded(0.6), 1.1F, WhenHidden::hide});
    }
    if (style.layers.aabbs) {
        draw_box(list, body.shape->aabb(body.pose),
                 {style.colors.ink.faded(0.7), 1.1F, WhenHidden::hide, Stroke::dashed});
    }
    if (style.layers.spheres) {
        draw_outline(list, body.shape->bounding_sphere(body.pose), style.camera, {style.colors.green, 1.3F});
    }
    if (style.layers.discs) {
        draw_outline(list, {body.pose.position, body.shape->angular_motion_disc()}, style.camera,
                     {style.colors.pink, 1.3F});
    }
}

void draw_closest_points(DrawList& list, const Proximity& near, const Palette& colors) {
    if (near.touching()) {
        list.beacon(near.on_a, colors.ink, 8);
        return;
    }
    // A rim of the backdrop's colour keeps them clear on a bright body.
    for (const auto& [color, rim] : {std::pair(colors.backdrop, 3.0F), std::pair(colors.ink, 0.0F)}) {
        list.line(near.on_a, near.on_b, {color, 2.2F + rim, WhenHidden::show});
        list.point(near.on_a, {color, 6 + rim, WhenHidden::show});
        list.point(near.on_b, {color, 6 + rim, WhenHidden::show});
    }
}

bool is_fast(const Body& body) {
    return length(body.velocity.linear) * tick_seconds > body.shape->angular_motion_disc();
}

/// A fast body is also shown where it hits, and where the tick leaves it.
void draw_impact(DrawList& list, const ArenaView& view, const CandidatePair& pair, const Palette& colors) {
    list.beacon(pair.impact->point, colors.ink, 8);

    for (const Index i : pair.bodies) {
        const Body& body = view.bodies[i];
        if (is_fast(body)) {
            const Pose end = advanced(body.pose, body.velocity, tick_seconds);
            const Skin& skin = view.cast[i].look.skin;
            skin.draw(list, advanced(body.pose, body.velocity, pair.impact->time), colors.ink.faded(0.3), Fill::ghost);
            skin.draw(list, end, colors.ink.faded(0.15), Fill::ghost);
            list.line(body.pose.position, end.position, {colors.ink, 1.2F, WhenHidden::dim, Stroke::dashed});
            list.label(end.position + Vec3(0, body.shape->angular_motion_disc(), 0), "at the next tick",
                       colors.soft_text);
        }
    }
}

/// Just above the body as the camera sees it, or at a plane's corner.
Vec3 name_place(const DressedShape& look, const Pose& pose, const Vec3& camera) {
    if (look.shape.is_plane()) {
        return pose.to_world(look.skin.vertices[0]);
    }
    const Vec3 sight = camera - pose.position;
    const Vec3 upward = cross(cross(sight, Vec3(0, 1, 0)), sight);
    const Vec3 up = length(upward) > 0 ? normalize(upward) : upward;
    return pose.position + up * dot(pose.rotation * *look.shape.support(pose.direction_to_local(up)), up);
}

bool hits_later(const CandidatePair& pair) {
    return pair.impact && pair.impact->time > 0;
}

} // namespace

ArenaView::ArenaView(std::span<const ArenaBody> all, Index now) : cast(all), tick(now) {
    for (const ArenaBody& body : cast) {
        bodies.push_back(body.at(tick));
    }
    found = detect_collisions(bodies, tick_seconds);
}

CandidatePair ArenaView::test(BodyPair pair) const {
    const Body& a = bodies[pair[0]];
    const Body& b = bodies[pair[1]];
    return {pair, proximity(a, b), time_of_impact(a, b, tick_seconds)};
}

std::string ArenaView::names_of(BodyPair pair) const {
    return cast[pair[0]].name + " and " + cast[pair[1]].name;
}

Color color_of(Standing standing, const Palette& colors) {
    return std::array{colors.sky, colors.yellow, colors.vermilion}[static_cast<std::size_t>(standing)];
}

std::array<Color, 2> pair_colors(const Palette& colors) {
    return {colors.green, colors.pink};
}

void draw_bare_bodies(DrawList& list, const ArenaView& view, const Palette& colors) {
    for (std::size_t i = 0; i < view.bodies.size(); ++i) {
        draw_body(list, view.cast[i].look, view.bodies[i].pose, colors.grey, colors);
    }
}

void draw_arena(DrawList& list, const ArenaView& view, const ArenaStyle& style) {
    for (const CandidatePair& pair : view.found.candidates) {
        if (style.layers.closest_points) {
            draw_closest_points(list, pair.at_start, style.colors);
        }
        if (style.layers.closest_points && hits_later(pair)) {
            draw_impact(list, view, pair, style.colors);
        }
    }
    for (std::size_t i = 0; i < view.bodies.size(); ++i) {
        const DressedShape& look = view.cast[i].look;
        const Pose& pose = view.bodies[i].pose;
        const Color color = color_of(view.found.standings[i], style.colors);
        draw_body(list, look, pose, color, style.colors);
        draw_volumes(list, view, i, style);
        if (look.shape.is_plane()) {
            draw_plane_guides(list, look, pose, color);
        }
        if (style.layers.names) {
            list.label(name_place(look, pose, style.camera), view.cast[i].name, style.colors.text);
        }
    }
}

void draw_pair(DrawList& list, const ArenaView& view, BodyPair pair, const ArenaStyle& style) {
    std::array<Sphere, 2> spheres;
    for (std::size_t side = 0; side < 2; ++side) {
        const Body& body = view.bodies[pair[side]];
        const Color color = pair_colors(style.colors)[side];
        spheres[side] = body.shape->bounding_sphere(body.pose);
        draw_box(list, view.found.temporal_boxes[pair[side]], {color, 2});
        draw_outline(list, spheres[side], style.camera, {color, 1.3F});
        if (body.shape->is_plane()) {
            draw_creases(list, view.cast[pair[side]].look, body.pose, {color, 2.5F});
        }
    }
    if (std::isfinite(spheres[0].radius + spheres[1].radius)) {
        list.line(spheres[0].center, spheres[1].center, {style.colors.ink, 1.2F, WhenHidden::show, Stroke::dashed});
        list.label((spheres[0].center + spheres[1].center) / 2.0, "d", style.colors.text);
    }
    draw_closest_points(list, view.test(pair).at_start, style.colors);
}

Caption arena_caption(const ArenaView& view) {
    const Detection& found = view.found;
    const std::string title = fmt::format("Tick {} · {}", view.tick, counted(found.contacts, "contact"));
    const auto would_tunnel = [&](const CandidatePair& pair) {
        return hits_later(pair) && (is_fast(view.bodies[pair.bodies[0]]) || is_fast(view.bodies[pair.bodies[1]]));
    };
    if (const auto hit = std::ranges::find_if(found.candidates, would_tunnel); hit != found.candidates.end()) {
        return {title, fmt::format("The {} are apart now. Conservative advancement finds that they meet at {:.2f} of "
                                   "this tick.",
                                   view.names_of(hit->bodies), hit->impact->time / tick_seconds)};
    }
    return {
        title,
        fmt::format("Of {}, sweep and prune keeps {} whose temporal AABBs overlap. GJK finds {} touching in this tick.",
                    counted(found.all_pairs, "pair"), found.candidates.size(), found.contacts)};
}

std::vector<LegendEntry> arena_legend(const ArenaStyle& style) {
    const Palette& colors = style.colors;
    std::vector<LegendEntry> legend{{"separate", color_of(Standing::separate, colors), Swatch::face},
                                    {"candidate", color_of(Standing::candidate, colors), Swatch::face},
                                    {"touching", color_of(Standing::touching, colors), Swatch::face}};
    const auto add_if = [&](bool shown, const LegendEntry& entry) {
        if (shown) {
            legend.push_back(entry);
        }
    };
    add_if(style.layers.closest_points, {"closest points", colors.ink, Swatch::line});
    add_if(style.layers.closest_points, {"a point of contact", colors.ink});
    add_if(style.layers.aabbs, {"tight AABB", colors.ink, Swatch::dashes});
    add_if(style.layers.spheres, {"bounding sphere", colors.green, Swatch::line});
    add_if(style.layers.discs, {"angular motion disc", colors.pink, Swatch::line});
    return legend;
}

} // namespace hullscope
