#include "engine/debug_draw/draw_list.hpp"

#include <cmath>
#include <numbers>

namespace hullscope {

void DrawList::beacon(const Vec3& position, Color color, float width) {
    point(position, {color.faded(0.25), 2 * width, WhenHidden::show});
    point(position, {color, width, WhenHidden::show});
}

void DrawList::loop(std::span<const Vec3> corners, const Pen& pen) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        line(corners[i], corners[(i + 1) % corners.size()], pen);
    }
}

void DrawList::circle(const Vec3& center, const Vec3& u, const Vec3& v, const Pen& pen) {
    std::array<Vec3, 72> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / corners.size();
        corners[i] = center + u * std::cos(angle) + v * std::sin(angle);
    }
    loop(corners, pen);
}

void DrawList::box(const Aabb& bounds, const Pen& pen) {
    if (bounds.empty()) {
        return;
    }
    const auto corner = [&](int bits) {
        return Vec3{(bits & 1) != 0 ? bounds.max.x : bounds.min.x, (bits & 2) != 0 ? bounds.max.y : bounds.min.y,
                    (bits & 4) != 0 ? bounds.max.z : bounds.min.z};
    };
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            if ((bits & axis) == 0) {
                line(corner(bits), corner(bits | axis), pen);
            }
        }
    }
}

void DrawList::sphere(const Sphere& ball, const Pen& pen) {
    const double r = ball.radius;
    circle(ball.center, {r, 0, 0}, {0, r, 0}, pen);
    circle(ball.center, {0, r, 0}, {0, 0, r}, pen);
    circle(ball.center, {0, 0, r}, {r, 0, 0}, pen);
}

void DrawList::grid(const Vec3& center, const Vec3& u, const Vec3& v, double reach, const Pen& pen) {
    if (!(length(u) > 0 && reach > 0)) {
        return;
    }
    const auto cells = static_cast<int>(std::min(1000.0, std::ceil(reach / length(u))));
    const auto add_side = [&](const Vec3& from, const Vec3& side) {
        const double distance = length(from + side / 2.0) / reach;
        if (distance < 1) {
            Pen faded = pen;
            faded.color = pen.color.faded(1 - distance * distance);
            line(center + from, center + from + side, faded);
        }
    };
    for (int i = -cells; i <= cells; ++i) {
        for (int j = -cells; j <= cells; ++j) {
            const Vec3 corner = u * static_cast<double>(i) + v * static_cast<double>(j);
            add_side(corner, u);
            add_side(corner, v);
        }
    }
}

void DrawList::append(const DrawList& other) {
    points.insert(points.end(), other.points.begin(), other.points.end());
    lines.insert(lines.end(), other.lines.begin(), other.lines.end());
    triangles.insert(triangles.end(), other.triangles.begin(), other.triangles.end());
    labels.insert(labels.end(), other.labels.begin(), other.labels.end());
}

} // namespace hullscope
