#include "engine/collision/time_of_impact.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr double contact_share = 1e-6;
constexpr int max_iterations = 2000;

Body after(const Body& body, double seconds) {
    return {body.shape, advanced(body.pose, body.velocity, seconds), body.velocity};
}

/// How fast a direction that is fixed in the body swings.
double swing(const Body& body, const Vec3& direction) {
    return length(cross(body.velocity.angular, direction));
}

/// No point of `body` nears the plane faster during the next `seconds`. The plane's normal turns with it.
double closing_on_plane(const Body& plane, const Body& body, double seconds) {
    const Vec3 normal = PlaneShape::normal(plane.pose);
    const Vec3 velocity = body.velocity.linear - plane.velocity.linear;
    const double tilting = swing(plane, normal);
    if (body.shape->is_plane()) { // two planes meet as soon as they are not parallel
        const bool tilts = tilting + swing(body, normal) >
                           1e-12 * length(plane.velocity.angular) + 1e-12 * length(body.velocity.angular);
        return tilts ? std::numeric_limits<double>::infinity() : -dot(velocity, normal);
    }
    const double lever = distance(plane.pose.position, body.pose.position) + 2 * length(velocity) * seconds;
    const double spin = swing(body, normal) + tilting * (1 + length(body.velocity.angular) * seconds);
    return -dot(velocity, normal) + tilting * lever + spin * body.shape->core_reach();
}

/// The gap along `normal` shrinks no faster than this.
double closing_speed(const Body& a, const Body& b, const Vec3& normal, double seconds) {
    if (a.shape->is_plane() || b.shape->is_plane()) {
        return a.shape->is_plane() ? closing_on_plane(a, b, seconds) : closing_on_plane(b, a, seconds);
    }
    return dot(a.velocity.linear - b.velocity.linear, normal) + swing(a, normal) * a.shape->core_reach() +
           swing(b, normal) * b.shape->core_reach();
}

} // namespace

std::optional<Impact> time_of_impact(const Body& a, const Body& b, double seconds) {
    // Points and planes have no size, so their travel sets the scale.
    const double travel = distance(a.velocity.linear, b.velocity.linear) * seconds;
    const double tolerance = std::max(contact_share * pair_size(a, b), 1e-12 * travel);
    double time = 0;
    for (int iteration = 1;; ++iteration) {
        const Body a_now = after(a, time);
        const Body b_now = after(b, time);
        const Proximity near = proximity(a_now, b_now);
        const Vec3 between = (near.on_a + near.on_b) / 2.0;
        if (near.distance <= tolerance) {
            return Impact{time, between};
        }
        const double speed = closing_speed(a_now, b_now, near.normal, seconds - time);
        if (speed * (seconds - time) < near.distance) {
            return std::nullopt;
        }
        if (speed == std::numeric_limits<double>::infinity()) {
            return Impact{time, between};
        }
        if (iteration == max_iterations) {
            return Impact{time, between, Impact::Kind::undecided};
        }
        time += (near.distance - tolerance / 2) / speed;
    }
}

} // namespace hullscope
