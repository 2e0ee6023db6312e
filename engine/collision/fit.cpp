#include "engine/collision/fit.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/core/progress.hpp"
#include "engine/hull/coarse_hull.hpp"
#include "engine/hull/convex_hull.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

/// Directions are searched on a coarse hull of this many vertices. Sizes then come from all points.
constexpr std::size_t proxy_vertices = 128;

using Axes = std::array<Vec3, 3>;
constexpr Axes world_axes{Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)};

double volume(const FittedBox& box) {
    return 8 * box.half_sides.x * box.half_sides.y * box.half_sides.z;
}

double volume(const FittedCapsule& capsule) {
    const double r = capsule.radius;
    return std::numbers::pi * r * r * (4 * r / 3 + distance(capsule.ends[0], capsule.ends[1]));
}

Vec3 in_axes(const Axes& axes, const Vec3& point) {
    return {dot(point, axes[0]), dot(point, axes[1]), dot(point, axes[2])};
}

Vec3 from_axes(const Axes& axes, const Vec3& local) {
    return local.x * axes[0] + local.y * axes[1] + local.z * axes[2];
}

/// `z` must be a unit vector. The first axis is as near to `towards` as can be.
Axes axes_around(const Vec3& z, const Vec3& towards) {
    const Vec3 y = normalize(cross(z, towards));
    return {cross(y, z), y, z};
}

Axes axes_around(const Vec3& z) {
    return axes_around(z, world_axes[std::abs(z.x) < 0.5 ? 0 : 1]);
}

FittedBox box_along(const Axes& axes, std::span<const Vec3> points) {
    Aabb local;
    for (const Vec3& point : points) {
        local.add(in_axes(axes, point - points[0]));
    }
    return {points[0] + from_axes(axes, local.center()), axes, local.size() / 2.0};
}

/// The points as seen along the third axis, relative to the first of them.
std::vector<Vec3> shadow_of(const Axes& axes, std::span<const Vec3> points) {
    std::vector<Vec3> shadow(points.size());
    std::ranges::transform(points, shadow.begin(),
                           [&](const Vec3& point) { return in_axes(axes, point - points[0]) * Vec3(1, 1, 0); });
    return shadow;
}

/// Its segment runs along the third axis, through the middle of the smallest cylinder.
FittedCapsule capsule_along(const Axes& axes, std::span<const Vec3> points) {
    const Sphere circle = smallest_enclosing_sphere(shadow_of(axes, points));
    const Vec3 origin = points[0] + from_axes(axes, circle.center);
    const auto with_radius = [&](double radius) {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (const Vec3& point : points) {
            const Vec3 local = in_axes(axes, point - origin);
            const double cap = std::sqrt(std::max(radius * radius - local.x * local.x - local.y * local.y, 0.0));
            low = std::min(low, local.z + cap);
            high = std::max(high, local.z - cap);
        }
        return FittedCapsule{{origin + std::min(low, high) * axes[2], origin + high * axes[2]}, radius};
    };
    // A little more radius lets the caps slide a long way in.
    FittedCapsule best = with_radius(circle.radius);
    for (int tenth = 1; tenth <= 10; ++tenth) {
        const FittedCapsule wider = with_radius(circle.radius * (1 + 0.004 * tenth * tenth));
        best = volume(wider) < volume(best) ? wider : best;
    }
    return best;
}

/// Takes the best of `starts`, and turns it about its own axes by ever smaller angles while that lowers the cost.
template <class Cost>
Axes best_axes(std::span<const Axes> starts, const Cost& cost, Progress* progress) {
    Axes best = starts[0];
    double least = cost(best);
    const auto consider = [&](const Axes& axes) {
        report_progress(progress, "Fitting shapes");
        const double value = cost(axes);
        const bool better = value < least * (1 - 1e-9);
        best = better ? axes : best;
        least = better ? value : least;
        return better;
    };
    std::ranges::for_each(starts, consider);
    double angle = 0.2;
    for (int round = 0; round < 100 && angle > 1e-5; ++round) {
        bool moved = false;
        for (std::size_t i = 0; i < 6; ++i) {
            const double sine = portable::sin(i < 3 ? angle : -angle);
            Axes turned = best;
            turned[i % 3] = portable::cos(angle) * best[i % 3] + sine * best[(i + 1) % 3];
            turned[(i + 1) % 3] = portable::cos(angle) * best[(i + 1) % 3] - sine * best[i % 3];
            moved = consider(turned) || moved;
        }
        angle /= moved ? 1 : 2;
    }
    return best;
}

/// Each has one side flush with a face, and another with an edge of the outline that is seen along that face's normal.
std::vector<Axes> flush_axes(const CoarseHull& proxy) {
    std::vector<Axes> result{world_axes};
    for (const auto& [a, b, c] : proxy.triangles) {
        const std::vector<Vec3>& at = proxy.vertices;
        const Axes facing = axes_around(normalize(cross(at[b] - at[a], at[c] - at[a])));
        const std::vector<Vec3> shadow = shadow_of(facing, at);
        const std::vector<Index> outline = convex_hull(shadow).corners;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec3 edge = shadow[outline[(i + 1) % outline.size()]] - shadow[outline[i]];
            result.push_back(axes_around(facing[2], from_axes(facing, edge)));
        }
    }
    return result;
}

} // namespace

const char* name_of(FittedShape shape) {
    return std::array{"Sphere", "AABB", "Capsule", "Oriented box", "Hull"}.at(static_cast<std::size_t>(shape));
}

double ShapeFits::volume_of(FittedShape shape) const {
    return std::array{volume(FittedCapsule{.radius = sphere.radius}),
                      volume(FittedBox{.half_sides = aabb.size() / 2.0}), volume(capsule), volume(oriented_box),
                      hull_volume}
        .at(static_cast<std::size_t>(shape));
}

FittedShape ShapeFits::cheapest_that_fits() const {
    return *std::ranges::find_if(fitted_shapes,
                                 [&](FittedShape shape) { return volume_of(shape) <= good_fit * hull_volume; });
}

ShapeFits fit_shapes(std::span<const Vec3> points, Progress* progress) {
    const ConvexHull hull = convex_hull(points, progress);
    std::vector<Vec3> extreme(hull.vertices.size());
    std::ranges::transform(hull.vertices, extreme.begin(), [&](Index vertex) { return points[vertex]; });
    const CoarseHull proxy = coarse_hull(extreme, {.max_vertices = proxy_vertices}, 1, progress);

    ShapeFits fits{
        .sphere = smallest_enclosing_sphere(extreme), .aabb = bounding_box(extreme), .hull_volume = hull.volume};
    const auto box_cost = [&](const Axes& axes) { return volume(box_along(axes, proxy.vertices)); };
    const FittedBox turned = box_along(best_axes(flush_axes(proxy), box_cost, progress), extreme);
    const FittedBox upright{fits.aabb.center(), world_axes, fits.aabb.size() / 2.0};
    fits.oriented_box = volume(turned) < volume(upright) ? turned : upright;

    std::vector<Axes> starts;
    for (const Axes& axes : {world_axes, turned.axes}) {
        for (const Vec3& direction :
             {axes[0], axes[1], axes[2], axes[0] + axes[1], axes[1] + axes[2], axes[2] + axes[0]}) {
            starts.push_back(axes_around(normalize(direction)));
        }
    }
    const auto capsule_cost = [&](const Axes& axes) { return volume(capsule_along(axes, proxy.vertices)); };
    fits.capsule = {{fits.sphere.center, fits.sphere.center}, fits.sphere.radius};
    starts.push_back(best_axes(starts, capsule_cost, progress));
    for (const Axes& axes : starts) { // the proxy lacks points, so its best may not be theirs
        report_progress(progress, "Fitting shapes");
        const FittedCapsule capsule = capsule_along(axes, extreme);
        fits.capsule = volume(capsule) < volume(fits.capsule) ? capsule : fits.capsule;
    }
    return fits;
}

} // namespace hullscope
