#include "engine/shapes/shape.hpp"

#include "engine/core/error.hpp"
#include "engine/core/portable_math.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

Aabb all_space() {
    return {Vec3(-infinity), Vec3(infinity)};
}

double checked_size(double size) {
    if (!(size >= 0 && size <= max_coordinate)) {
        throw Error("a shape's sizes and margin must be from 0 to 1e60");
    }
    return size;
}

/// What a primitive is once its rounding is taken off.
struct Core {
    Sphere sphere;
    double reach;
    double rounding = 0;
};

Core centred_core(double reach, double rounding = 0) {
    return {{Vec3(0), reach}, reach, rounding};
}

Core core_of_points(std::span<const Vec3> points) {
    if (points.empty()) {
        throw Error("a hull shape needs at least one vertex");
    }
    double reach = 0;
    for (const Vec3& point : points) {
        reach = std::max(reach, checked_size(length(point)));
    }
    return {smallest_enclosing_sphere(points), reach};
}

struct CoreOf {
    Core operator()(const BoxShape& box) const {
        const Vec3& half = box.half_size;
        return centred_core(portable::hypot(checked_size(half.x), checked_size(half.y), checked_size(half.z)));
    }
    Core operator()(const SphereShape& sphere) const { return centred_core(0, checked_size(sphere.radius)); }
    Core operator()(const CylinderShape& cylinder) const {
        return centred_core(portable::hypot(checked_size(cylinder.radius), checked_size(cylinder.half_height)));
    }
    Core operator()(const ConeShape& cone) const {
        const double radius = checked_size(cone.radius);
        const double height = 2 * checked_size(cone.half_height);
        // The base's own sphere holds the tip of a squat cone. Otherwise the sphere passes through both.
        const double rise = height > radius ? (height * height - radius * radius) / (2 * height) : 0;
        return {{{0, rise - cone.half_height, 0}, portable::hypot(radius, rise)},
                portable::hypot(radius, cone.half_height)};
    }
    Core operator()(const PlaneShape& /*plane*/) const { return centred_core(infinity); }
    Core operator()(const CapsuleShape& capsule) const {
        return centred_core(checked_size(capsule.half_height), checked_size(capsule.radius));
    }
    Core operator()(const TriangleShape& triangle) const { return core_of_points(triangle.corners); }
    Core operator()(const HullShape& hull) const { return core_of_points(hull.vertices); }
};

struct CoreSupport {
    Vec3 direction;

    Vec3 operator()(const BoxShape& box) const {
        const Vec3& half = box.half_size;
        return {std::copysign(half.x, direction.x), std::copysign(half.y, direction.y),
                std::copysign(half.z, direction.z)};
    }
    Vec3 operator()(const SphereShape& /*sphere*/) const { return Vec3(0); }
    Vec3 operator()(const CylinderShape& cylinder) const {
        return on_rim(cylinder.radius, std::copysign(cylinder.half_height, direction.y));
    }
    Vec3 operator()(const ConeShape& cone) const {
        return furthest(std::array{Vec3(0, cone.half_height, 0), on_rim(cone.radius, -cone.half_height)});
    }
    Vec3 operator()(const PlaneShape& /*plane*/) const { return Vec3(0); }
    Vec3 operator()(const CapsuleShape& capsule) const {
        return {0, std::copysign(capsule.half_height, direction.y), 0};
    }
    Vec3 operator()(const TriangleShape& triangle) const { return furthest(triangle.corners); }
    Vec3 operator()(const HullShape& hull) const { return furthest(hull.vertices); }

    [[nodiscard]] Vec3 on_rim(double radius, double y) const {
        const double across = portable::hypot(direction.x, direction.z);
        return across > 0 ? Vec3(direction.x / across * radius, y, direction.z / across * radius) : Vec3(0, y, 0);
    }

    [[nodiscard]] Vec3 furthest(std::span<const Vec3> points) const {
        return std::ranges::max(points, {}, [this](const Vec3& point) { return dot(point, direction); });
    }
};

Aabb plane_aabb(const Pose& pose, double margin) {
    const Vec3 normal = PlaneShape::normal(pose);
    Aabb box = all_space();
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[(axis + 1) % 3] == 0 && normal[(axis + 2) % 3] == 0) {
            (normal[axis] > 0 ? box.max : box.min)[axis] = pose.position[axis] + std::copysign(margin, normal[axis]);
        }
    }
    return box;
}

} // namespace

Shape::Shape(Primitive primitive, double margin)
    : primitive_(std::move(primitive)), margin_(checked_size(margin)), rounding_(margin) {
    const Core core = std::visit(CoreOf{}, primitive_);
    rounding_ += core.rounding;
    core_reach_ = core.reach;
    core_sphere_ = core.sphere;
}

Vec3 Shape::core_support(const Vec3& direction) const {
    return std::visit(CoreSupport{direction}, primitive_);
}

std::optional<Vec3> Shape::support(const Vec3& direction) const {
    if (is_plane() && (direction.x != 0 || direction.y < 0 || direction.z != 0)) {
        return std::nullopt;
    }
    const double size = portable::hypot(direction.x, direction.y, direction.z);
    const Vec3 unit = size > 0 ? direction / size : Vec3(0, 1, 0);
    return core_support(unit) + unit * rounding_;
}

Aabb Shape::aabb(const Pose& pose) const {
    if (is_plane()) {
        return plane_aabb(pose, margin_);
    }
    Aabb box;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along(0);
        along[axis] = 1;
        const Vec3 local = pose.direction_to_local(along);
        box.min[axis] = pose.position[axis] + dot(core_support(-local), local) - rounding_;
        box.max[axis] = pose.position[axis] + dot(core_support(local), local) + rounding_;
    }
    return box;
}

Aabb Shape::temporal_aabb(const Pose& pose, const Velocity& velocity, double seconds) const {
    const Vec3 turn = velocity.angular * seconds;
    const Vec3 end = pose.position + velocity.linear * seconds;
    if (is_plane() && cross(turn, PlaneShape::normal(pose)) != Vec3(0)) {
        return all_space();
    }
    const Aabb first = aabb(pose);
    const Aabb last = aabb(is_plane() ? Pose{end, pose.rotation} : advanced(pose, velocity, seconds));
    const Aabb ends{min(first.min, last.min), max(first.max, last.max)};
    if (is_plane()) {
        return ends;
    }
    // A point strays from its chord by at most an eighth of its acceleration, which is across the axis of the turn.
    const Vec3 across{portable::hypot(turn.y, turn.z), portable::hypot(turn.x, turn.z),
                      portable::hypot(turn.x, turn.y)};
    const Vec3 bulge = across * (length(turn) * core_reach_ / 8);
    // However fast it turns, it stays within its disc of the origin's path.
    return {max(ends.min - bulge, min(pose.position, end) - angular_motion_disc()),
            min(ends.max + bulge, max(pose.position, end) + angular_motion_disc())};
}

} // namespace hullscope
