#include "app/modes/collision/gjk_picture.hpp"

#include <algorithm>

namespace hullscope {
namespace {

// In the stage's units.
constexpr double arrow_length = 0.24;
constexpr double arrow_head = 0.07;
constexpr double plane_margin = 0.14;
constexpr double plane_length = 1.2;

constexpr WhenHidden on_top = WhenHidden::show;

void draw_faces(DrawList& list, const Skin& skin, const Pose& pose, const Pane& pane, Color color, Fill fill) {
    const auto shown = [&](Index vertex) { return pane.shown(pose.to_world(skin.vertices[vertex])); };
    for (const auto& [a, b, c] : skin.triangles) {
        list.triangle({shown(a), shown(b), shown(c)}, color, fill);
    }
}

/// The middle of its outermost edge towards `side`. At a corner, a name would seem to be that of a support point.
Vec3 name_place(const DressedShape& look, const Pose& pose, const Vec3& side) {
    const auto middle = [&](const Edge& edge) {
        return pose.to_world((look.skin.vertices[edge[0]] + look.skin.vertices[edge[1]]) / 2.0);
    };
    return middle(std::ranges::max(look.creases, {}, [&](const Edge& edge) { return dot(middle(edge), side); }));
}

/// Whether the edge from corner `i` to corner `j` of a tetrahedron is on its far side.
bool is_behind(std::span<const Vec3> corners, std::size_t i, std::size_t j, const Vec3& backward) {
    if (corners.size() < 4) {
        return false;
    }
    for (std::size_t k = 0; k < 4; ++k) {
        if (k != i && k != j) {
            const Vec3 normal = cross(corners[j] - corners[i], corners[k] - corners[i]);
            if (dot(normal, corners[6 - i - j - k] - corners[i]) * dot(normal, backward) < 0) {
                return false;
            }
        }
    }
    return true;
}

class GjkPainter {
public:
    GjkPainter(Picture& picture, const GjkView& view, const GjkStyle& style)
        : picture_(picture), list_(picture.scenery.overlay), view_(view), style_(style), colors_(style.colors),
          bodies_(style.framing.bodies_pane(style.right)), difference_(style.framing.difference_pane(style.right)) {}

    void paint() {
        draw_solids();
        if (view_.started()) {
            draw_direction();
            draw_simplex();
            draw_support_points();
        }
        if (view_.started() && view_.phase() == GjkPhase::decide) {
            draw_outcome();
        }
        draw_origin();
    }

private:
    void draw_solids() {
        draw_body("A", 0, colors_.sky);
        draw_body("B", 1, colors_.pink);
        if (style_.layers.difference) {
            const DressedShape& look = view_.scene.difference;
            const Vec3 up = cross(style_.backward, style_.right);
            draw_solid("B − A", look, {}, difference_, colors_.grey.faded(0.09), {colors_.grey.faded(0.85), 1.2F});
            list_.label(difference_.shown(name_place(look, {}, style_.right + 0.6 * up)), "B − A", colors_.soft_text,
                        LabelPlace::apart);
        }
    }

    /// A support point may be any corner, so the hidden edges are plain to see too.
    void draw_body(const char* name, std::size_t body, Color color) {
        const DressedShape& look = view_.scene.bodies[body];
        const Pose pose = view_.scene.arrangement[body].pose();
        draw_edges(look, pose, bodies_, {color.faded(0.4), 1, on_top});
        draw_solid(name, look, pose, bodies_, color.faded(0.2), {color, 2});
        const Vec3 away = pose.position - view_.scene.arrangement[1 - body].position;
        list_.label(bodies_.shown(name_place(look, pose, away)), name, color, LabelPlace::apart);
    }

    void draw_solid(const char* name, const DressedShape& look, const Pose& pose, const Pane& pane, Color fill,
                    const Pen& edge) {
        draw_faces(list_, look.skin, pose, pane, fill, Fill::glass);
        draw_edges(look, pose, pane, edge);
        picture_.explain({name, fill, Swatch::face, edge});
    }

    void draw_edges(const DressedShape& look, const Pose& pose, const Pane& pane, const Pen& pen) {
        const auto shown = [&](Index vertex) { return pane.shown(pose.to_world(look.skin.vertices[vertex])); };
        for (const auto& [from, to] : look.creases) {
            list_.line(shown(from), shown(to), pen);
        }
    }

    /// It starts where it was aimed from, and runs on through the origin.
    void draw_direction() {
        const GjkStep& step = view_.step();
        const double foreshortening = std::max(length(cross(step.direction, style_.backward)), 0.4);
        const Vec3 reach = step.direction * (arrow_length / foreshortening);
        list_.line(difference_.shown(step.from), difference_.shown(Vec3(0)), shaft());
        draw_arrow(difference_.shown(Vec3(0)), reach, "d");
        draw_arrow(bodies_.shown(step.on_a), -reach, "−d");
        draw_arrow(bodies_.shown(step.on_b), reach, "d");
        picture_.explain({"search direction", colors_.amber, Swatch::arrow});
    }

    [[nodiscard]] Pen shaft() const { return {colors_.amber, 2.5F, on_top}; }

    void draw_arrow(const Vec3& from, const Vec3& reach, const char* name) {
        const Vec3 tip = from + reach;
        const Vec3 along = reach * (arrow_head / arrow_length);
        const Vec3 across = cross(along, style_.backward) * 0.4;
        list_.line(from, tip - along, shaft());
        for (int rib = -4; rib <= 4; ++rib) { // a face would be shaded, and hidden by the bodies
            list_.line(tip - along + across * (rib / 4.0), tip, {colors_.amber, 2, on_top});
        }
        list_.label(tip, name, colors_.amber);
    }

    void draw_named_point(const Vec3& place, std::string name, Color color) {
        list_.point(place, {color, badge_radius, on_top});
        list_.label(place, std::move(name), color, LabelPlace::badge);
    }

    void draw_support_points() {
        const GjkStep& step = view_.step();
        draw_named_point(bodies_.shown(step.on_a), "a", colors_.yellow);
        draw_named_point(bodies_.shown(step.on_b), "b", colors_.yellow);
        if (view_.phase() != GjkPhase::support) {
            draw_named_point(difference_.shown(step.corner), corner_name(view_.moment.step - 1), colors_.yellow);
        }
        picture_.explain({"support point", colors_.yellow});
    }

    /// Until the step decides, it is as the last step left it.
    void draw_simplex() {
        const bool decided = view_.phase() == GjkPhase::decide;
        const Pen kept_pen{colors_.green, 3, on_top};
        const Pen dropped_pen{colors_.soft_text, 1.5F, on_top, Stroke::dashed};
        std::vector<Vec3> kept;
        std::vector<Vec3> dropped;
        for (const SimplexCorner& corner : view_.step().simplex) {
            const bool is_new = corner.found_in + 1 == view_.moment.step;
            const bool stays = corner.kept || !decided;
            const Vec3 place = difference_.shown(corner.position);
            if (!is_new) {
                draw_named_point(place, corner_name(corner.found_in), (stays ? kept_pen : dropped_pen).color);
            }
            if (!is_new || decided) {
                (stays ? kept : dropped)
                    .push_back(is_new && !kept.empty() ? mix(kept[0], place, style_.transition) : place);
            }
        }
        for (std::size_t i = 0; i < dropped.size(); ++i) {
            std::ranges::for_each(kept, [&](const Vec3& other) { list_.line(dropped[i], other, dropped_pen); });
            for (std::size_t j = 0; j < i; ++j) {
                list_.line(dropped[i], dropped[j], dropped_pen);
            }
        }
        draw_kept_part(kept, kept_pen);
        if (!dropped.empty()) {
            picture_.explain({"dropped", dropped_pen.color, Swatch::dashes});
        }
    }

    void draw_kept_part(std::span<const Vec3> corners, const Pen& pen) {
        const Color fill = pen.color.faded(corners.size() == 4 ? 0.14 : 0.24);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const bool behind = is_behind(corners, i, j, style_.backward);
                list_.line(corners[i], corners[j], {pen.color, behind ? 1.2F : pen.width, on_top});
                for (std::size_t k = 0; k < j; ++k) {
                    list_.triangle({corners[i], corners[j], corners[k]}, fill, Fill::ghost);
                }
            }
        }
        if (corners.size() > 2) {
            picture_.explain({"simplex", fill, Swatch::face, pen});
        } else if (corners.size() == 2 || (corners.size() == 1 && view_.moment.step > 1)) {
            picture_.explain({"simplex", pen.color, corners.size() == 2 ? Swatch::line : Swatch::point});
        }
    }

    void draw_outcome() {
        const GjkStep& step = view_.step();
        const GjkRun& run = view_.scene.run;
        if (step.outcome == GjkOutcome::goes_on) {
            const Vec3 nearest = difference_.shown(step.nearest);
            list_.line(nearest, difference_.shown(Vec3(0)), {colors_.ink, 2, on_top, Stroke::dashed});
            list_.point(nearest, {colors_.ink, 5, on_top});
            picture_.explain({"shortest way", colors_.ink, Swatch::dashes});
        } else if (run.shared) {
            list_.beacon(bodies_.shown(*run.shared), colors_.vermilion, 11);
            picture_.explain({"in both bodies", colors_.vermilion, Swatch::beacon});
        } else {
            draw_gap(difference_.shown(Vec3(0)), difference_.shown(step.corner));
            const Vec3 across = step.direction * dot(step.corner, step.direction);
            list_.label(difference_.shown(across / 2.0), "gap", colors_.ink, LabelPlace::apart);
            draw_gap(bodies_.shown(step.on_a), bodies_.shown(step.on_b));
        }
    }

    /// The plane across the direction through `support`, and the way to it from `beyond`.
    void draw_gap(const Vec3& beyond, const Vec3& support) {
        const Vec3& normal = view_.step().direction;
        const Vec3 foot = beyond + normal * dot(support - beyond, normal);
        const Vec3 sideways = cross(normal, style_.backward);
        const Vec3 u = length(sideways) > 1e-6 ? normalize(sideways) : style_.right;
        const Vec3 v = cross(normal, u);
        const Vec3 half_u = u * std::max(std::abs(dot(support - foot, u)) / 2 + plane_margin, plane_length / 2);
        const Vec3 half_v = v * (std::abs(dot(support - foot, v)) / 2 + plane_margin);
        const Vec3 middle = (foot + support) / 2.0;
        const std::array corners{middle - half_u - half_v, middle + half_u - half_v, middle + half_u + half_v,
                                 middle - half_u + half_v};
        const Color fill = colors_.vermilion.faded(0.2);
        const Pen rim{colors_.vermilion, 1.5F, on_top};
        list_.triangle({corners[0], corners[1], corners[2]}, fill, Fill::ghost);
        list_.triangle({corners[0], corners[2], corners[3]}, fill, Fill::ghost);
        list_.loop(corners, rim);
        list_.line(foot, beyond, {colors_.ink, 5, on_top});
        picture_.explain({"separating plane", fill, Swatch::face, rim});
        picture_.explain({"gap", colors_.ink, Swatch::line});
    }

    void draw_origin() {
        const Vec3 origin = difference_.shown(Vec3(0));
        list_.beacon(origin, colors_.ink, 10);
        list_.labels.insert(list_.labels.begin(),
                            {origin, "origin", colors_.text, LabelPlace::apart}); // first choice of room
        picture_.explain({"origin", colors_.ink, Swatch::beacon});
    }

    Picture& picture_;
    DrawList& list_;
    const GjkView& view_;
    const GjkStyle& style_;
    const Palette& colors_;
    Pane bodies_;
    Pane difference_;
};

} // namespace

GjkFraming GjkFraming::around(const GjkScene& scene) {
    std::vector<Vec3> corners;
    for (std::size_t body = 0; body < 2; ++body) {
        for (const Vec3& vertex : scene.bodies[body].skin.vertices) {
            corners.push_back(scene.arrangement[body].pose().to_world(vertex));
        }
    }
    const Sphere left = smallest_enclosing_sphere(corners);
    corners = scene.difference.skin.vertices;
    corners.emplace_back(0);
    const Sphere right = smallest_enclosing_sphere(corners);
    return {left.center, right.center, std::max(left.radius, right.radius)};
}

bool GjkFraming::approach(const GjkFraming& goal, double share) {
    const double way =
        distance(bodies, goal.bodies) + distance(difference, goal.difference) + std::abs(radius - goal.radius);
    const bool arrives = way * (1 - share) < 0.004 * goal.radius;
    *this = arrives ? goal
                    : GjkFraming{mix(bodies, goal.bodies, share), mix(difference, goal.difference, share),
                                 std::lerp(radius, goal.radius, share)};
    return !arrives;
}

void draw_bare_pair(DrawList& list, const GjkScene& scene, const GjkStyle& style) {
    for (std::size_t body = 0; body < 2; ++body) {
        draw_faces(list, scene.bodies[body].skin, scene.arrangement[body].pose(),
                   style.framing.bodies_pane(style.right), style.colors.grey, Fill::solid);
    }
}

void draw_gjk(Picture& picture, const GjkView& view, const GjkStyle& style) {
    GjkPainter(picture, view, style).paint();
}

} // namespace hullscope
