#include "app/overlays/shapes/shape_drawing.hpp"

#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

constexpr double face_opacity = 0.22;

void draw_quad(DrawList& list, const std::array<Vec3, 4>& corners, Color color) {
    list.triangle({corners[0], corners[1], corners[2]}, color.faded(face_opacity));
    list.triangle({corners[0], corners[2], corners[3]}, color.faded(face_opacity));
}

void draw_box(DrawList& list, const FittedBox& box, Color color) {
    const auto half = [&](int axis) { return box.axes.at(axis % 3) * box.half_sides[axis % 3]; };
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 middle = box.center + side * half(axis);
            const Vec3 u = side * half(axis + 1);
            const Vec3 v = half(axis + 2);
            draw_quad(list, {middle - u - v, middle + u - v, middle + u + v, middle - u + v}, color);
            list.line(middle - u - v, middle - u + v, {color});
            list.line(middle + u - v, middle + u + v, {color});
        }
    }
}

void draw_capsule(DrawList& list, const FittedCapsule& capsule, Color color) {
    constexpr int around = 48;
    constexpr int rings_per_cap = around / 4;
    const Vec3 along =
        capsule.ends[0] == capsule.ends[1] ? Vec3(0, 1, 0) : normalize(capsule.ends[1] - capsule.ends[0]);
    const Vec3 u = normalize(cross(along, std::abs(along.x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const Vec3 v = cross(along, u);
    const auto at = [&](int ring, int step) { // each cap has an equator of its own
        const int cap = ring > rings_per_cap ? 1 : 0;
        const double latitude = 2 * std::numbers::pi * (ring - cap - rings_per_cap) / around;
        const double longitude = 2 * std::numbers::pi * step / around;
        const Vec3 outward = std::cos(longitude) * u + std::sin(longitude) * v;
        return capsule.ends.at(cap) + capsule.radius * (std::cos(latitude) * outward + std::sin(latitude) * along);
    };
    for (int ring = 0; ring <= 2 * rings_per_cap; ++ring) {
        for (int step = 0; step < around; ++step) {
            draw_quad(list, {at(ring, step), at(ring, step + 1), at(ring + 1, step + 1), at(ring + 1, step)}, color);
            if (step % rings_per_cap == 0) {
                list.line(at(ring, step), at(ring + 1, step), {color});
            }
        }
    }
    for (const Vec3& end : capsule.ends) {
        list.circle(end, capsule.radius * u, capsule.radius * v, {color});
    }
}

} // namespace

LegendEntry shape_legend(std::string name, Color color) {
    return {std::move(name), color.faded(face_opacity), Swatch::face, Pen{color}};
}

Color hull_color(std::size_t number, const Palette& colors) {
    const std::array<Color, hull_colors> all{colors.green, colors.sky, colors.yellow, colors.blue};
    return all.at(number % hull_colors);
}

void draw_hull(DrawList& list, const CoarseHull& hull, Color color) {
    const std::vector<Vec3>& at = hull.vertices;
    for (const auto& [a, b, c] : hull.triangles) {
        list.triangle({at[a], at[b], at[c]}, color.faded(face_opacity));
    }
    for (const auto& [from, to] : hull.edges) {
        list.line(at[from], at[to], {color});
    }
}

LegendEntry hulls_legend(std::size_t count, Color first) {
    return shape_legend(count == 1 ? "collision hull" : "collision hulls, each in a colour", first);
}

DrawList hulls_drawing(std::span<const CoarseHull> hulls, const Palette& colors) {
    DrawList list;
    for (std::size_t number = 0; number < hulls.size(); ++number) {
        const Color color = hull_color(number, colors);
        draw_hull(list, hulls[number], color);
        for (const Vec3& vertex : hulls[number].vertices) {
            list.point(vertex, {color, hulls.size() == 1 ? 7.0F : 3.0F});
        }
    }
    return list;
}

DrawList shape_drawing(const ShapeFits& fits, const CoarseHull& hull, FittedShape shape, Color color) {
    DrawList list;
    switch (shape) {
    case FittedShape::sphere:
        draw_capsule(list, {{fits.sphere.center, fits.sphere.center}, fits.sphere.radius}, color);
        break;
    case FittedShape::aabb:
        draw_box(list, {fits.aabb.center(), {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}, fits.aabb.size() / 2.0},
                 color);
        break;
    case FittedShape::capsule:
        draw_capsule(list, fits.capsule, color);
        break;
    case FittedShape::oriented_box:
        draw_box(list, fits.oriented_box, color);
        break;
    case FittedShape::hull:
        draw_hull(list, hull, color);
        break;
    }
    return list;
}

} // namespace hullscope
