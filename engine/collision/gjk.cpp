#include "engine/collision/gjk.hpp"

#include "engine/shapes/nearest.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr double touching_share = 1e-9;
constexpr double converged_share = 1e-12;
constexpr int max_iterations = 128;

/// Normals that differ by less than this are parallel.
constexpr double parallel_radians = 1e-12;

enum class Goal { distance, overlap };

/// Up to four points of the cores' difference b − a, and the point among them that is nearest to the origin.
struct DifferenceSimplex {
    std::array<Vec3, 4> corners{};
    std::array<Vec3, 4> on_a{}; ///< Where each corner comes from.
    std::size_t count = 0;
    Vec3 nearest{0};
    Vec3 nearest_on_a{0};

    /// Keeps only the corners that the new nearest point needs.
    void add(const Vec3& corner, const Vec3& from_a) {
        corners[count] = corner;
        on_a[count] = from_a;
        const std::size_t tried = count + 1;
        const NearestPoint found = nearest_to_origin(std::span(corners).first(tried));
        nearest = found.point;
        nearest_on_a = Vec3(0);
        count = 0;
        for (std::size_t i = 0; i < tried; ++i) {
            if (found.weights[i] > 0) {
                nearest_on_a += on_a[i] * found.weights[i];
                corners[count] = corners[i];
                on_a[count++] = on_a[i];
            }
        }
    }
};

Vec3 turned_support(const Body& body, const Vec3& direction) {
    return body.pose.rotation * body.shape->core_support(body.pose.direction_to_local(direction));
}

Proximity touching_at(const Vec3& point) {
    return {0, point, point};
}

Proximity swapped(const Proximity& near) {
    return {near.distance, near.on_b, near.on_a, -near.normal};
}

/// Works relative to a's origin, so that a pair far from the world's origin loses no digits.
Proximity between_bounded(const Body& a, const Body& b, Goal goal) {
    const Vec3 offset = b.pose.position - a.pose.position;
    const double size = pair_size(a, b);
    const double rounding = a.shape->rounding() + b.shape->rounding();
    const double touching_gap = rounding + touching_share * size;
    const double precision = converged_share * (size + length(offset));

    // The cores' distance is between `lower`, which a plane across `normal` proves, and `upper`.
    double lower = 0;
    double upper = std::numeric_limits<double>::infinity();
    Vec3 normal(0);
    DifferenceSimplex simplex;
    DifferenceSimplex best;
    Vec3 direction = length(offset) > 0 ? normalize(offset) : Vec3(1, 0, 0);
    for (int iteration = 0; iteration < max_iterations; ++iteration) {
        const Vec3 on_a = turned_support(a, direction);
        const Vec3 corner = offset + turned_support(b, -direction) - on_a;
        if (dot(corner, direction) > lower) {
            lower = dot(corner, direction);
            normal = direction;
        }
        if (upper - lower <= precision || (goal == Goal::overlap && lower > touching_gap)) {
            break;
        }
        // On curved shapes the direction still improves after the distance has stopped falling.
        simplex.add(corner, on_a);
        const double gap = length(simplex.nearest);
        if (gap <= upper) {
            upper = gap;
            best = simplex;
        }
        if (gap <= rounding + precision) {
            break;
        }
        direction = simplex.nearest / gap;
    }

    const Vec3 on_a = a.pose.position + best.nearest_on_a;
    if (lower <= touching_gap) {
        return touching_at(on_a + best.nearest * (rounding > 0 ? a.shape->rounding() / rounding : 0));
    }
    return {lower - rounding, on_a + normal * a.shape->rounding(), on_a + best.nearest - normal * b.shape->rounding(),
            normal};
}

/// `lowest` is a point of the other body that is furthest below the plane.
Proximity above_plane(const Body& plane, const Vec3& lowest, double size) {
    const Vec3 normal = PlaneShape::normal(plane.pose);
    const double height = dot(lowest - plane.pose.position, normal) - plane.shape->margin();
    return height <= touching_share * size ? touching_at(lowest)
                                           : Proximity{height, lowest - normal * height, lowest, normal};
}

Proximity plane_and_bounded(const Body& plane, const Body& body) {
    const Vec3 down = -PlaneShape::normal(plane.pose);
    return above_plane(plane, body.pose.position + turned_support(body, down) + down * body.shape->rounding(),
                       pair_size(plane, body));
}

Proximity between_planes(const Body& a, const Body& b) {
    const Vec3 up = PlaneShape::normal(a.pose);
    const Vec3 other_up = PlaneShape::normal(b.pose);
    const Vec3 on_b = b.pose.position + other_up * b.shape->margin();
    const Proximity near = above_plane(a, on_b, distance(a.pose.position, on_b));
    if (near.touching()) {
        return near;
    }
    // Unless b faces a squarely, some way leads down to a without leaving b.
    if (dot(up, other_up) >= 0) {
        return touching_at(near.on_a);
    }
    const Vec3 downhill = cross(other_up, cross(other_up, up));
    return length(downhill) < parallel_radians
               ? near
               : touching_at(on_b + downhill * (near.distance / dot(downhill, downhill)));
}

Proximity query(const Body& a, const Body& b, Goal goal) {
    if (a.shape->is_plane()) {
        return b.shape->is_plane() ? between_planes(a, b) : plane_and_bounded(a, b);
    }
    return b.shape->is_plane() ? swapped(plane_and_bounded(b, a)) : between_bounded(a, b, goal);
}

} // namespace

double pair_size(const Body& a, const Body& b) {
    const auto size = [](const Shape& shape) { return shape.is_plane() ? 0 : shape.angular_motion_disc(); };
    return size(*a.shape) + size(*b.shape);
}

Proximity proximity(const Body& a, const Body& b) {
    return query(a, b, Goal::distance);
}

bool overlap(const Body& a, const Body& b) {
    return query(a, b, Goal::overlap).touching();
}

} // namespace hullscope
