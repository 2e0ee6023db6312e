#include "app/modes/check/flaw_marks.hpp"

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picking.hpp"
#include "engine/report/review_report.hpp"

#include <set>

namespace hullscope {
namespace {

constexpr std::size_t max_named_triangles = 4;

/// What stands for a flaw. Its other parts are drawn only when it is the subject.
Swatch mark_of(const Flaw& flaw) {
    if (flaw.kind == FlawKind::nonplanar_face || (!flaw.edge && !flaw.position)) {
        return Swatch::face;
    }
    if (flaw.edge && flaw.vertex == no_index) {
        return Swatch::line;
    }
    return flaw.kind == FlawKind::outside_point ? Swatch::point : Swatch::ring;
}

Color color_of(const CheckView& view, const Flaw& flaw) {
    if (flaw.severity == Severity::slip) {
        return view.colors().pink;
    }
    // They have the shapes of a concave edge and a missing vertex.
    const bool set_apart = flaw.kind == FlawKind::open_edge || flaw.kind == FlawKind::nonmanifold_edge ||
                           flaw.kind == FlawKind::foreign_vertex;
    return set_apart ? view.colors().yellow : view.colors().vermilion;
}

std::array<Vec3, 3> corners_of(const ReviewedSurface& surface, Index triangle) {
    const auto [a, b, c] = surface.triangles[triangle];
    return {surface.vertices[a], surface.vertices[b], surface.vertices[c]};
}

void draw_faces(DrawList& list, const ReviewedSurface& surface, const Flaw& flaw, Color fill, const Pen& pen) {
    for (const Index triangle : flaw.triangles) {
        draw_their_triangle(list, surface, triangle, {fill, Fill::ghost, pen});
    }
}

void name_vertices(DrawList& list, const CheckView& view, const Flaw& flaw) {
    const HullReview& review = view.review();
    std::set<Index> named;
    if (flaw.edge) {
        named.insert(flaw.edge->begin(), flaw.edge->end());
    } else if (mark_of(flaw) == Swatch::face && flaw.triangles.size() <= max_named_triangles) {
        for (const Index triangle : flaw.triangles) {
            named.insert(review.surface.triangles[triangle].begin(), review.surface.triangles[triangle].end());
        }
    }
    if (flaw.vertex != no_index) {
        named.insert(flaw.vertex);
    }
    if (flaw.point != no_index) {
        list.label(view.run->position(flaw.point), "point " + std::to_string(flaw.point), view.colors().ink,
                   LabelPlace::apart);
    }
    for (const Index vertex : named) {
        list.label(review.surface.vertices[vertex], vertex_name(review, vertex), view.colors().ink, LabelPlace::apart);
    }
}

Vec3 place_of(const HullReview& review, const Flaw& flaw) {
    if (mark_of(flaw) == Swatch::line) {
        return (review.surface.vertices[(*flaw.edge)[0]] + review.surface.vertices[(*flaw.edge)[1]]) / 2.0;
    }
    return mark_of(flaw) != Swatch::face ? flaw.position.value_or(Vec3(0))
           : flaw.triangles.size() == 1  ? middle_of(corners_of(review.surface, flaw.triangles.front()))
                                         : review.bounds_of(flaw).center();
}

} // namespace

void draw_their_triangle(DrawList& list, const ReviewedSurface& surface, Index triangle, const FaceLook& look) {
    const std::array<Vec3, 3> corners = corners_of(surface, triangle);
    list.triangle(corners, look.color, look.fill);
    for (std::size_t i = 0; i < 3; ++i) {
        if (!surface.diagonals[triangle][i]) {
            list.line(corners[i], corners[(i + 1) % 3], look.edge);
        }
    }
}

void mark_flaw(DrawList& list, const CheckView& view, const Flaw& flaw, Prominence prominence) {
    const ReviewedSurface& surface = view.review().surface;
    const bool bold = prominence == Prominence::subject;
    const Color color = color_of(view, flaw).faded(prominence == Prominence::beside_the_subject ? 0.4 : 1);
    const bool crowded = view.review().flaws.size() > 20;
    const WhenHidden hidden =
        bold || (prominence == Prominence::one_of_many && !crowded) ? WhenHidden::show : WhenHidden::dim;
    const float size = bold ? 1.4F : crowded ? 0.6F : 1;
    const Swatch mark = mark_of(flaw);
    if (mark == Swatch::face) {
        const bool few = flaw.triangles.size() <= max_named_triangles;
        draw_faces(list, surface, flaw, color.faded(few ? 0.5 : 0.15), {color, few ? 2.5F * size : 1.5F, hidden});
    } else if (mark == Swatch::line) {
        list.line(surface.vertices[(*flaw.edge)[0]], surface.vertices[(*flaw.edge)[1]], {color, 3.5F * size, hidden});
    } else {
        const bool ring = mark == Swatch::ring;
        list.point(place_of(view.review(), flaw),
                   {color, (ring ? 14 : 9) * size, hidden, ring ? Stroke::dashed : Stroke::solid});
    }
}

LegendEntry legend_for(const CheckView& view, const Flaw& flaw) {
    const Color color = color_of(view, flaw);
    const bool face = mark_of(flaw) == Swatch::face;
    return {std::string(name_of(flaw.kind)) + (flaw.severity == Severity::slip ? " (slip)" : ""),
            color.faded(face ? 0.5 : 1), mark_of(flaw), face ? std::optional(Pen{color, 2.5F}) : std::nullopt};
}

void draw_subject(Picture& picture, const CheckView& view) {
    const Flaw& flaw = *view.flaw();
    DrawList& list = picture.scenery.overlay;
    picture.explain(legend_for(view, flaw));
    if (mark_of(flaw) != Swatch::face && !flaw.triangles.empty()) {
        const Color fill = view.colors().amber.faded(0.35);
        const Pen pen{view.colors().ink, 1.8F, WhenHidden::show};
        draw_faces(list, view.review().surface, flaw, fill, pen);
        const char* faces = flaw.triangles.size() > 1 ? "its faces" : "its face";
        picture.explain({flaw.edge ? faces : "nearest face", fill, Swatch::face, pen});
    }
    if (flaw.position && flaw.nearest && flaw.distance > 0.05 * sphere_around(view.review(), flaw).radius) {
        list.line(*flaw.position, *flaw.nearest, {view.colors().ink, 2, WhenHidden::show, Stroke::dashed});
        picture.explain({"distance", view.colors().ink, Swatch::dashes});
    }
    mark_flaw(list, view, flaw, Prominence::subject);
    name_vertices(list, view, flaw);
}

std::optional<Index> flaw_under(const HullReview& review, const View& view, WindowPoint cursor) {
    constexpr double fingertip = 8;
    const ReviewedSurface& surface = review.surface;
    std::optional<Index> on_a_line;
    std::optional<Index> on_a_face;
    std::vector<Vec3> places;
    for (const Flaw& flaw : review.flaws) {
        if (!in_overview(review, flaw)) {
            break;
        }
        const auto number = static_cast<Index>(places.size());
        places.push_back(place_of(review, flaw));
        if (mark_of(flaw) == Swatch::line && !on_a_line) {
            const std::optional<WindowPoint> from = view.project(surface.vertices[(*flaw.edge)[0]]);
            const std::optional<WindowPoint> to = view.project(surface.vertices[(*flaw.edge)[1]]);
            on_a_line = from && to && distance_to_segment(cursor, *from, *to) <= fingertip ? std::optional(number)
                                                                                           : std::nullopt;
        } else if (mark_of(flaw) == Swatch::face && !on_a_face) {
            const bool hit = std::ranges::any_of(flaw.triangles, [&](Index triangle) {
                const auto [a, b, c] = corners_of(surface, triangle);
                return hit_distance(view.ray_through(cursor), a, b, c).has_value();
            });
            on_a_face = hit ? std::optional(number) : std::nullopt;
        }
    }
    const std::optional<Index> at_a_place = point_under(view, cursor, places);
    return at_a_place ? at_a_place : on_a_line ? on_a_line : on_a_face;
}

Sphere sphere_around(const HullReview& review, const Flaw& flaw) {
    const Aabb box = review.bounds_of(flaw);
    return box.empty() ? Sphere{} : Sphere{box.center(), length(box.size()) / 2};
}

std::optional<Vec3> direction_for(const CheckView& view, const Camera& camera) {
    const Flaw& flaw = *view.flaw();
    const HullReview& review = view.review();
    if (review.flat || flaw.triangles.size() > max_named_triangles || review.bounds_of(flaw).empty()) {
        return std::nullopt;
    }
    Vec3 outward = place_of(review, flaw) - view.run->asset->measures->box.center();
    Vec3 normals{0}; // a face may be wound either way
    for (const Index triangle : flaw.triangles) {
        const Vec3 normal = normal_of(corners_of(review.surface, triangle));
        normals += dot(normal, outward) < 0 ? -normal : normal;
    }
    outward = length(normals) > 0.1 ? normals : outward;
    if (length(outward) == 0) {
        return std::nullopt;
    }
    outward = normalize(outward);
    const Vec3 aside = camera.backward() - outward * dot(camera.backward(), outward);
    const double slant = flaw.position ? 1.5 : 0.35; // a tangent
    return normalize(outward + slant * (length(aside) > 0.01 ? normalize(aside) : camera.right_direction()));
}

} // namespace hullscope
