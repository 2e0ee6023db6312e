// The hulls of a step, and the marks of what it did.

#include "app/modes/decompose/course_view.hpp"
#include "app/overlays/shapes/shape_drawing.hpp"

#include <cmath>
#include <map>

namespace hullscope {
namespace {

/// A piece draws those of this many hulls that are alive, so a step builds few pieces anew.
constexpr Index hulls_per_piece = 64;

/// An edge between two faces, with their normals.
struct Fold {
    Vec3 from;
    Vec3 to;
    std::array<Vec3, 2> normals;

    [[nodiscard]] bool bends_over(double degrees) const {
        return dot(normals[0], normals[1]) < std::cos(glm::radians(degrees)) * length(normals[0]) * length(normals[1]);
    }

    [[nodiscard]] bool is_silhouette_from(const Vec3& eye) const {
        return (dot(normals[0], eye - from) > 0) != (dot(normals[1], eye - from) > 0);
    }
};

constexpr double least_bend_degrees = 0.5;
constexpr double crease_degrees = 50;

std::vector<Fold> folds_of(const PieceHull& hull) {
    std::map<std::pair<Index, Index>, Vec3> normals;
    std::vector<Fold> folds;
    for (const Triangle& triangle : hull.triangles) {
        const auto& [a, b, c] = triangle;
        const Vec3 normal = cross(hull.vertices[b] - hull.vertices[a], hull.vertices[c] - hull.vertices[a]);
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [low, high] = std::minmax(triangle[i], triangle[(i + 1) % 3]);
            const auto [other, is_first] = normals.try_emplace({low, high}, normal);
            const Fold fold{hull.vertices[low], hull.vertices[high], {normal, other->second}};
            if (!is_first && fold.bends_over(least_bend_degrees)) {
                folds.push_back(fold);
            }
        }
    }
    return folds;
}

/// The many gentle edges of a round hull are faint.
void draw_piece(DrawList& list, const PieceHull& hull, Color color) {
    draw_hull(list, {.vertices = hull.vertices, .triangles = hull.triangles}, color);
    for (const Fold& fold : folds_of(hull)) {
        list.line(fold.from, fold.to, fold.bends_over(crease_degrees) ? Pen{color} : Pen{color.faded(0.6), 1});
    }
}

/// The hull that was made, or else the one that a refit has put in its place.
const PieceHull& as_refitted(Index made, const CourseView& view) {
    const auto middle = [&](Index hull) { return bounding_box(view.hull(hull).vertices).center(); };
    const std::vector<Index>& alive = view.step().alive;
    if (std::ranges::find(alive, made) != alive.end()) {
        return view.hull(made);
    }
    const auto apart = [&, place = middle(made)](Index hull) { return distance(middle(hull), place); };
    return view.hull(std::ranges::min(alive, {}, apart));
}

/// A rectangle in the plane, a little larger than where that meets the hull.
std::optional<std::array<Vec3, 4>> plane_across(const PieceHull& hull, const CuttingPlane& plane) {
    const Vec3 u = normalize(cross(plane.normal, std::abs(plane.normal.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
    const Vec3 v = cross(plane.normal, u);
    Aabb section;
    for (const Triangle& triangle : hull.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = hull.vertices[triangle[i]];
            const Vec3& to = hull.vertices[triangle[(i + 1) % 3]];
            if (const double below = -plane.height_of(from), above = plane.height_of(to); below >= 0 && above > 0) {
                const Vec3 crossing = mix(from, to, below / (below + above));
                section.add({dot(crossing, u), dot(crossing, v), 0});
            }
        }
    }
    if (section.empty()) {
        return std::nullopt;
    }
    const double margin = 0.08 * length(bounding_box(hull.vertices).size());
    const Vec3 low = section.min - margin;
    const Vec3 high = section.max + margin;
    const auto at = [&](double x, double y) { return plane.offset * plane.normal + x * u + y * v; };
    return std::array{at(low.x, low.y), at(high.x, low.y), at(high.x, high.y), at(low.x, high.y)};
}

void draw_plane(Picture& picture, const CourseView& view, Color color) {
    const std::optional corners = plane_across(view.hull(view.step().removed.front()), view.step().plane);
    if (!corners) {
        return;
    }
    const auto& [a, b, c, d] = *corners;
    const Color fill = color.faded(0.3);
    const Pen pen{color, 2};
    picture.scenery.overlay.triangle({a, b, c}, fill, Fill::ghost);
    picture.scenery.overlay.triangle({a, c, d}, fill, Fill::ghost);
    picture.scenery.overlay.loop(*corners, pen);
    picture.explain({"cutting plane", fill, Swatch::face, pen});
}

} // namespace

void draw_step_hulls(Picture& picture, const CourseView& view) {
    const Palette& colors = palette_of(picture.scenery.theme);
    std::map<Index, std::uint64_t> alive; // a bit for each hull of a piece
    for (const Index hull : view.step().alive) {
        alive[hull - hull % hulls_per_piece] |= std::uint64_t{1} << (hull % hulls_per_piece);
    }
    for (const auto& entry : alive) {
        const auto build = [&course = *view.course, first = entry.first, bits = entry.second, &colors] {
            DrawList list;
            for (Index i = 0; i < hulls_per_piece; ++i) {
                if (((bits >> i) & 1U) != 0) {
                    draw_piece(list, course.decomposition().hulls[first + i],
                               hull_color(course.colors[first + i], colors));
                }
            }
            return list;
        };
        const auto theme = static_cast<std::uint64_t>(picture.scenery.theme);
        const PieceKey key{view.course, {theme, entry.first, entry.second}};
        picture.scenery.pieces.push_back({.key = key, .build = build});
    }
    picture.explain(
        hulls_legend(view.stage().hulls, hull_color(view.course->colors[view.step().alive.front()], colors)));
}

void draw_step_change(Picture& picture, const CourseView& view, const Vec3& eye) {
    const DecompositionStep& step = view.step();
    if (step.kind == DecompositionStep::Kind::parts) {
        return;
    }
    const Palette& colors = palette_of(picture.scenery.theme);
    const Pen pen{colors.ink, 2.5F};
    for (const Index made : step.made) {
        for (const Fold& fold : folds_of(as_refitted(made, view))) {
            if (fold.is_silhouette_from(eye)) {
                picture.scenery.overlay.line(fold.from, fold.to, {pen.color, pen.width, WhenHidden::show});
            } else if (fold.bends_over(crease_degrees)) {
                picture.scenery.overlay.line(fold.from, fold.to, pen);
            }
        }
    }
    picture.explain(
        {step.kind == DecompositionStep::Kind::split ? "new pieces" : "merged hull", pen.color, Swatch::line});
    if (step.kind == DecompositionStep::Kind::split) {
        draw_plane(picture, view, colors.amber);
    }
}

} // namespace hullscope
