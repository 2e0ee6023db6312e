#include "engine/hull/detail/collider.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

/// Renumbers triangles of `points`, so that they refer to just the points that they use.
void take_vertices(Collider& collider, std::span<const Vec3> points) {
    std::vector<Index> used;
    for (const Triangle& triangle : collider.triangles) {
        used.insert(used.end(), triangle.begin(), triangle.end());
    }
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (const Index point : used) {
        collider.vertices.push_back(points[point]);
    }
    for (Triangle& triangle : collider.triangles) {
        for (Index& corner : triangle) {
            corner = static_cast<Index>(std::ranges::lower_bound(used, corner) - used.begin());
        }
    }
}

} // namespace

Collider box_collider(const Aabb& box) {
    Collider collider{.volume = box.size().x * box.size().y * box.size().z};
    for (int bits = 0; bits < 8; ++bits) {
        collider.vertices.emplace_back((bits & 1) != 0 ? box.max.x : box.min.x, (bits & 2) != 0 ? box.max.y : box.min.y,
                                       (bits & 4) != 0 ? box.max.z : box.min.z);
    }
    collider.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                          {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
    return collider;
}

Collider hull_collider(const HullBuilder& builder, std::span<const Vec3> points, Index apex, double margin) {
    constexpr double pi = std::numbers::pi;
    const auto at_apex = [&](Index slot) { return std::ranges::count(builder.corners(slot), apex) > 0; };
    const auto normal_of = [&](Index slot) {
        const auto [a, b, c] = builder.corners(slot);
        return cross(points[b] - points[a], points[c] - points[a]);
    };

    // Steiner's formula: the margin adds a slab on each face, a wedge on each edge, and one ball from all corners.
    Collider collider{.kind = Collider::Kind::hull, .margin = margin, .volume = 4 * pi / 3 * std::pow(margin, 3)};
    const double sides = apex == no_index ? 1 : 2;
    for (Index slot = 0; slot < builder.slot_count(); ++slot) {
        if (!builder.in_use(slot) || at_apex(slot)) {
            continue;
        }
        const Triangle corners = collider.triangles.emplace_back(builder.corners(slot));
        const Vec3 normal = normal_of(slot);
        collider.volume += dot(normal, points[corners[0]] - points[collider.triangles[0][0]]) / 6;
        collider.volume += sides * length(normal) / 2 * margin;
        for (Index edge = 0; edge < 3; ++edge) {
            const Index neighbour = builder.neighbour(slot, edge);
            if (at_apex(neighbour) || slot < neighbour) {
                const Vec3 other = at_apex(neighbour) ? -normal : normal_of(neighbour);
                const double angle = std::atan2(length(cross(normal, other)), dot(normal, other));
                collider.volume +=
                    angle / 2 * margin * margin * distance(points[corners[edge]], points[corners[(edge + 1) % 3]]);
            }
        }
    }
    take_vertices(collider, points);
    return collider;
}

} // namespace hullscope
