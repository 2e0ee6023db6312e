#include "app/modes/collision/arena_picture.hpp"

#include "app/modes/collision/demo.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hullscope {
namespace {

void draw_body(DrawList& list, const DressedShape& look, const Pose& pose, Color color, const Palette& colors) {
    if (look.shape.is_plane()) {
        look.skin.draw(list, pose, color.faded(0.06), Fill::ghost);
        look.draw_creases(list, pose, {color.faded(0.7), 1.4F, WhenHidden::hide});
        return;
    }
    if (!look.contents.triangles.empty()) {
        look.contents.draw(list, pose, color, Fill::solid);
        look.skin.draw(list, pose, color.faded(0.1), Fill::ghost);
        look.draw_creases(list, pose, {color.faded(0.7), 1, WhenHidden::hide});
        return;
    }
    look.skin.draw(list, pose, color, Fill::solid);
    if (look.skin.triangles.empty()) { // the hull of a point or a line
        look.draw_creases(list, pose, {color, 3});
        list.point(pose.position, {color, 7});
    } else {
        look.draw_creases(list, pose, {colors.backdrop.faded(0.45), 1, WhenHidden::hide});
    }
}

void draw_plane_guides(Picture& picture, const DressedShape& look, const Pose& pose, const Palette& colors) {
    DrawList& list = picture.scenery.overlay;
    const Pen pen{colors.grey.faded(0.2), 1, WhenHidden::hide};
    for (int x = 1 - static_cast<int>(plane_patch.x); x < plane_patch.x; ++x) {
        list.line(pose.to_world({x, 0, -plane_patch.y}), pose.to_world({x, 0, plane_patch.y}), pen);
    }
    for (int z = 1 - static_cast<int>(plane_patch.y); z < plane_patch.y; ++z) {
        list.line(pose.to_world({-plane_patch.x, 0, z}), pose.to_world({plane_patch.x, 0, z}), pen);
    }
    for (const Vec3& handle : look.skin.vertices) {
        list.point(pose.to_world(handle), {colors.grey, 9});
    }
    picture.explain({"handle", colors.grey});
}

void explain_line(Picture& picture, const std::string& name, const Pen& pen) {
    picture.explain({name, pen.color, pen.stroke == Stroke::dashed ? Swatch::dashes : Swatch::line});
}

/// A plane's volumes are infinite, and are left out.
void draw_box(Picture& picture, const std::string& name, const Aabb& box, const Pen& pen) {
    if (std::isfinite(length(box.size()))) {
        picture.scenery.overlay.box(box, pen);
        explain_line(picture, name, pen);
    }
}

void draw_outline(Picture& picture, const std::string& name, const Sphere& sphere, const Vec3& camera, Color color) {
    const Vec3 sight = camera - sphere.center;
    const double share = sphere.radius * sphere.radius / dot(sight, sight);
    if (share < 1) {
        const Vec3 across =
            normalize(cross(sight, std::abs(sight.x) < std::abs(sight.y) ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
        const double radius = sphere.radius * std::sqrt(1 - share);
        picture.scenery.overlay.circle(sphere.center + sight * share, across * radius,
                                       cross(normalize(sight), across) * radius, {color, 1.3F});
        picture.explain({name, color, Swatch::ring});
    }
}

void draw_volumes(Picture& picture, const ArenaView& view, std::size_t i, const ArenaStyle& style) {
    const Body& body = view.bodies[i];
    const Palette& colors = style.colors;
    if (const Skin& margin = view.cast[i].look.margin; style.layers.margins && !margin.triangles.empty()) {
        const Color fill = colors.grey.faded(0.12);
        margin.draw(picture.scenery.overlay, body.pose, fill, Fill::ghost);
        picture.explain({"margin", fill, Swatch::face});
    }
    if (style.layers.temporal_aabbs) {
        draw_box(picture, "temporal AABB", view.found.temporal_boxes[i], {colors.grey, 1.1F, WhenHidden::hide});
    }
    if (style.layers.aabbs) {
        draw_box(picture, "tight AABB", body.shape->aabb(body.pose),
                 {colors.ink.faded(0.7), 1.1F, WhenHidden::hide, Stroke::dashed});
    }
    if (style.layers.spheres) {
        draw_outline(picture, "bounding sphere", body.shape->bounding_sphere(body.pose), style.camera, colors.amber);
    }
    if (style.layers.discs) {
        draw_outline(picture, "angular motion disc", {body.pose.position, body.shape->angular_motion_disc()},
                     style.camera, colors.collision);
    }
}

void draw_contact(Picture& picture, const Vec3& point, const Palette& colors) {
    picture.scenery.overlay.beacon(point, colors.ink, 8);
    picture.explain({"contact", colors.ink, Swatch::beacon});
}

void draw_closest_points(Picture& picture, const Proximity& near, const Palette& colors) {
    if (near.touching()) {
        draw_contact(picture, near.on_a, colors);
        return;
    }
    // A rim of the backdrop's colour keeps them clear on a bright body.
    DrawList& list = picture.scenery.overlay;
    for (const auto& [color, rim] : {std::pair(colors.backdrop, 3.0F), std::pair(colors.ink, 0.0F)}) {
        list.line(near.on_a, near.on_b, {color, 2.2F + rim, WhenHidden::show});
        list.point(near.on_a, {color, 6 + rim, WhenHidden::show});
        list.point(near.on_b, {color, 6 + rim, WhenHidden::show});
    }
    picture.explain({"closest points", colors.ink, Swatch::line});
}

bool is_fast(const Body& body) {
    return length(body.velocity.linear) * tick_seconds > body.shape->angular_motion_disc();
}

/// A fast body is also shown where it hits, and where the tick leaves it.
void draw_impact(Picture& picture, const ArenaView& view, const CandidatePair& pair, const Palette& colors) {
    draw_contact(picture, pair.impact->point, colors);
    DrawList& list = picture.scenery.overlay;
    for (const Index i : pair.bodies) {
        const Body& body = view.bodies[i];
        if (!is_fast(body)) {
            continue;
        }
        const auto draw_ghost = [&](const char* name, double seconds, Color fill) {
            view.cast[i].look.skin.draw(list, advanced(body.pose, body.velocity, seconds), fill, Fill::ghost);
            picture.explain({name, fill, Swatch::face});
        };
        draw_ghost("at the impact", pair.impact->time, colors.ink.faded(0.4));
        draw_ghost("at the next tick", tick_seconds, colors.ink.faded(0.15));
        const Vec3 end = body.pose.position + body.velocity.linear * tick_seconds;
        const Pen path{colors.ink, 1.2F, WhenHidden::dim, Stroke::dashed};
        list.line(body.pose.position, end, path);
        list.label(end + Vec3(0, body.shape->angular_motion_disc(), 0), "at the next tick", colors.soft_text);
        explain_line(picture, "path", path);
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

void draw_arena(Picture& picture, const ArenaView& view, const ArenaStyle& style) {
    for (const auto& [standing, name] :
         {std::pair(Standing::separate, "separate"), std::pair(Standing::candidate, "candidate"),
          std::pair(Standing::touching, "touching")}) {
        if (std::ranges::count(view.found.standings, standing) > 0) {
            picture.explain({name, color_of(standing, style.colors), Swatch::face});
        }
    }
    DrawList& list = picture.scenery.overlay;
    for (std::size_t i = 0; i < view.bodies.size(); ++i) {
        const DressedShape& look = view.cast[i].look;
        const Pose& pose = view.bodies[i].pose;
        draw_body(list, look, pose, color_of(view.found.standings[i], style.colors), style.colors);
        draw_volumes(picture, view, i, style);
        if (look.shape.is_plane()) {
            draw_plane_guides(picture, look, pose, style.colors);
        }
        if (style.layers.names) {
            list.label(name_place(look, pose, style.camera), view.cast[i].name, style.colors.text);
        }
    }
    for (const CandidatePair& pair : view.found.candidates) {
        if (style.layers.closest_points) {
            draw_closest_points(picture, pair.at_start, style.colors);
        }
        if (style.layers.closest_points && hits_later(pair)) {
            draw_impact(picture, view, pair, style.colors);
        }
    }
}

void draw_pair(Picture& picture, const ArenaView& view, BodyPair pair, const ArenaStyle& style) {
    DrawList& list = picture.scenery.overlay;
    std::array<Sphere, 2> spheres;
    for (std::size_t side = 0; side < 2; ++side) {
        const Body& body = view.bodies[pair[side]];
        const Pen pen{pair_colors(style.colors)[side], 2};
        const ArenaBody& picked = view.cast[pair[side]];
        const std::string name = picked.name + "'s bounds";
        spheres[side] = body.shape->bounding_sphere(body.pose);
        draw_box(picture, name, view.found.temporal_boxes[pair[side]], pen);
        draw_outline(picture, name, spheres[side], style.camera, pen.color);
        if (body.shape->is_plane()) {
            picked.look.draw_creases(list, body.pose, pen);
            explain_line(picture, picked.name, pen);
        }
    }
    if (std::isfinite(spheres[0].radius + spheres[1].radius)) {
        const Pen pen{style.colors.ink, 1.2F, WhenHidden::show, Stroke::dashed};
        list.line(spheres[0].center, spheres[1].center, pen);
        list.label((spheres[0].center + spheres[1].center) / 2.0, "d", style.colors.text);
        explain_line(picture, "d", pen);
    }
    draw_closest_points(picture, view.test(pair).at_start, style.colors);
}

Caption bare_arena_caption(const ArenaView& view) {
    return {fmt::format("Tick {} · {}", view.tick, counted(view.bodies.size(), "body", "bodies")),
            "They pass through each other.", "Press D to see which touch."};
}

Caption arena_caption(const ArenaView& view, const ArenaLayers& layers) {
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
    if (found.candidates.empty()) {
        return {title, fmt::format("Sweep and prune keeps none of {}{}, so GJK has nothing to test.",
                                   counted(found.all_pairs, "pair"),
                                   layers.temporal_aabbs ? ": no two temporal AABBs overlap" : "")};
    }
    return {title, fmt::format("Of {}, sweep and prune keeps {}{}. GJK finds {} touching in this tick.",
                               counted(found.all_pairs, "pair"), counted(found.candidates.size(), "candidate"),
                               layers.temporal_aabbs ? ", whose temporal AABBs overlap" : "", found.contacts)};
}

} // namespace hullscope
