// Seeded shapes and poses, and what the primitives are by their definitions.
#pragma once

#include "engine/core/random.hpp"
#include "engine/shapes/shape.hpp"

namespace hullscope::testing {

inline constexpr std::size_t plane_kind = 4;
inline constexpr std::array<std::size_t, 7> bounded_kinds{0, 1, 2, 3, 5, 6, 7};

/// `kind` is an index into `Primitive`. Half of the shapes have a margin.
inline Shape random_shape(std::size_t kind, Random& random) {
    const Vec3 size{random.uniform(0.1, 1), random.uniform(0.1, 1), random.uniform(0.1, 1)};
    std::vector<Vec3> cloud(20);
    for (Vec3& point : cloud) {
        point = random.in_ball() * size + 0.2;
    }
    const std::array<Primitive, 8> all{BoxShape{size},
                                       SphereShape{size.x},
                                       CylinderShape{size.x, size.y},
                                       ConeShape{size.x, size.y},
                                       PlaneShape{},
                                       CapsuleShape{size.x, size.y},
                                       TriangleShape{{cloud[0], cloud[1], cloud[2]}},
                                       HullShape{cloud}};
    return Shape(all.at(kind), random.below(2) == 0 ? 0 : random.uniform(0, 0.2));
}

inline Pose random_pose(Random& random, double reach) {
    return {random.in_ball() * reach, glm::angleAxis(random.uniform(0, 6.28), random.on_sphere())};
}

/// Points of a bounded primitive, without use of its support function. Every point of the primitive is within
/// 0.002 of their hull, once that is grown by the radius that is returned with them.
inline std::pair<std::vector<Vec3>, double> skeleton_of(const Shape& shape) {
    std::vector<Vec3> points;
    double radius = shape.margin();
    const auto add_rim = [&](double rim, double y) {
        for (int i = 0; i < 64; ++i) {
            points.emplace_back(rim * std::cos(i * glm::pi<double>() / 32), y,
                                rim * std::sin(i * glm::pi<double>() / 32));
        }
    };
    const Primitive& primitive = shape.primitive();
    if (const auto* box = std::get_if<BoxShape>(&primitive)) {
        for (int bits = 0; bits < 8; ++bits) {
            points.push_back(box->half_size * (Vec3(bits & 1, (bits >> 1) & 1, bits >> 2) * 2.0 - 1.0));
        }
    } else if (const auto* sphere = std::get_if<SphereShape>(&primitive)) {
        points = {Vec3(0)};
        radius += sphere->radius;
    } else if (const auto* cylinder = std::get_if<CylinderShape>(&primitive)) {
        add_rim(cylinder->radius, cylinder->half_height);
        add_rim(cylinder->radius, -cylinder->half_height);
    } else if (const auto* cone = std::get_if<ConeShape>(&primitive)) {
        add_rim(cone->radius, -cone->half_height);
        points.emplace_back(0, cone->half_height, 0);
    } else if (const auto* capsule = std::get_if<CapsuleShape>(&primitive)) {
        points = {{0, capsule->half_height, 0}, {0, -capsule->half_height, 0}};
        radius += capsule->radius;
    } else if (const auto* triangle = std::get_if<TriangleShape>(&primitive)) {
        points.assign(triangle->corners.begin(), triangle->corners.end());
    } else {
        points = std::get<HullShape>(primitive).vertices;
    }
    return {points, radius};
}

} // namespace hullscope::testing
