// The bounding box and the smallest enclosing sphere of a set of points.
#pragma once

#include "engine/core/vec.hpp"

#include <glm/common.hpp>

#include <limits>
#include <span>

namespace hullscope {

/// It starts empty.
struct Aabb {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    void add(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 center() const { return (min + max) / 2.0; }
    [[nodiscard]] Vec3 size() const { return max - min; }
};

struct Sphere {
    Vec3 center{0};
    double radius = 0;
};

Aabb bounding_box(std::span<const Vec3> points);

/// It takes a few passes over the points, whatever their order. Without points the radius is 0.
Sphere smallest_enclosing_sphere(std::span<const Vec3> points);

} // namespace hullscope
