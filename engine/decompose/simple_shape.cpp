#include "engine/decompose/simple_shape.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>
#include <numbers>

namespace hullscope {
namespace {

std::vector<Vec3> points_of(const FittedBox& box, Roundness /*roundness*/) {
    std::vector<Vec3> corners(8, box.center);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            corners[corner] += box.axes.at(axis) * box.half_sides[axis] * ((corner >> axis & 1) == 0 ? -1.0 : 1.0);
        }
    }
    return corners;
}

/// Ring k from a pole has 4k points, as on a subdivided octahedron.
std::vector<Vec3> points_of(const FittedCapsule& capsule, Roundness roundness) {
    const int rings = roundness == Roundness::for_a_file ? 4 : 20;
    const bool is_sphere = capsule.ends[0] == capsule.ends[1];
    const Vec3 up = is_sphere ? Vec3(0, 1, 0) : direction_of(capsule.ends[1] - capsule.ends[0]);
    const Vec3 u = normalize(cross(up, std::abs(up.x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const Vec3 v = cross(up, u);
    std::vector<Vec3> points;
    for (const int end : {0, 1}) {
        for (int ring = 0; ring <= rings - (is_sphere ? end : 0); ++ring) {
            const double latitude = std::numbers::pi / 2 * (rings - ring) / rings;
            const int count = std::max(1, 4 * ring);
            for (int step = 0; step < count; ++step) {
                const double longitude = 2 * std::numbers::pi * step / count;
                const Vec3 outwards = portable::cos(longitude) * u + portable::sin(longitude) * v;
                points.push_back(capsule.ends.at(end) +
                                 capsule.radius * (portable::cos(latitude) * outwards +
                                                   portable::sin(latitude) * (2.0 * end - 1) * up));
            }
        }
    }
    return points;
}

std::vector<Vec3> points_of(const Sphere& sphere, Roundness roundness) {
    return points_of(FittedCapsule{{sphere.center, sphere.center}, sphere.radius}, roundness);
}

} // namespace

std::array<SimpleShape, 3> shapes_around(std::span<const Vec3> points, Progress* progress) {
    const ShapeFits fits = fit_shapes(points, progress);
    const std::array volumes{fits.volume_of(FittedShape::oriented_box), fits.volume_of(FittedShape::sphere),
                             1.05 * fits.volume_of(FittedShape::capsule)};
    std::array<SimpleShape, 3> shapes{fits.oriented_box, fits.sphere, fits.capsule};
    std::ranges::sort(shapes, {},
                      [&](const SimpleShape& shape) { return std::pair(volumes.at(shape.index()), shape.index()); });
    return shapes;
}

std::vector<Vec3> points_on(const SimpleShape& shape, Roundness roundness) {
    return std::visit([&](const auto& which) { return points_of(which, roundness); }, shape);
}

} // namespace hullscope
