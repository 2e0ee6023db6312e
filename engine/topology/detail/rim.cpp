#include "engine/topology/detail/rim.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr int rim_rays = 96;
constexpr double thickening = 1.5; ///< About how far the thickened voxels stand out from the true surface.

using Outline = std::vector<Vec3>;

/// Unit vectors at right angles to `axis`, evenly spaced.
std::vector<Vec3> spokes_around(const Vec3& axis, int count) {
    std::vector<Vec3> spokes{normalize(cross(axis, std::abs(axis.x) < 0.7 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}))};
    spokes.reserve(count);
    const Vec2 step{std::cos(turn / count), std::sin(turn / count)};
    while (std::ssize(spokes) < count) {
        spokes.push_back(spokes.back() * step.x + cross(axis, spokes.back()) * step.y);
    }
    return spokes;
}

/// Works in the grid's coordinates.
class RayCaster {
public:
    explicit RayCaster(const Voxels& thick) : thick_(thick) {}

    [[nodiscard]] bool in_grid(const Vec3& point) const {
        return point == glm::clamp(point, Vec3{0}, Vec3(thick_.size - 1));
    }

    /// The point must be in the grid.
    [[nodiscard]] bool is_air(const Vec3& point) const {
        const glm::ivec3 voxel(point + 0.5);
        return thick_.solid[thick_.index(voxel.x, voxel.y, voxel.z)] == 0;
    }

    /// Rays that escape are left out.
    [[nodiscard]] Outline hits_around(const Vec3& center, const Vec3& axis, int rays) const {
        Outline hits;
        for (const Vec3& spoke : spokes_around(axis, rays)) {
            for (Vec3 point = center; in_grid(point); point += spoke / 2.0) {
                if (!is_air(point)) {
                    hits.push_back(point);
                    break;
                }
            }
        }
        return hits;
    }

    /// The axis around which the walls are nearest.
    [[nodiscard]] Vec3 best_axis(const Vec3& center) const {
        Vec3 best{0, 0, 1};
        double least = girth(center, best);
        const auto consider = [&](const Vec3& direction) {
            if (const double size = girth(center, normalize(direction)); size * noise < least) {
                best = normalize(direction);
                least = size;
            }
        };
        consider({0, 1, 0});
        consider({1, 0, 0});
        for (int i = 0; i < 62; ++i) { // half of the directions in a 5 × 5 × 5 block
            consider(Vec3(glm::ivec3(i % 5, i / 5 % 5, i / 25) - 2));
        }
        for (const double step : {0.2, 0.1, 0.05}) {
            for (int i = 0; i < 6; ++i) {
                Vec3 nearby = best;
                nearby[i / 2] += i % 2 == 0 ? step : -step;
                consider(nearby);
            }
        }
        return best;
    }

    /// Beside a thin wall, a floor can leave as little room as the hole does. This steps from there into the wall.
    [[nodiscard]] Vec3 into_wall(const Vec3& center, const Vec3& axis) const {
        Vec3 best = center;
        double least = girth(center, axis) / noise;
        for (int way = 0; way < 6; ++way) {
            Vec3 step(0);
            step[way / 2] = way % 2 == 0 ? 1 : -1;
            for (Vec3 point = center + step; distance(point, center) < 4 && in_grid(point) && is_air(point);
                 point += step) {
                if (const double size = girth(point, step); size < least) {
                    best = point;
                    least = size;
                }
            }
        }
        return best;
    }

    /// A passage through a thick wall is equally narrow for a stretch. This is the middle of that stretch.
    [[nodiscard]] Vec3 halfway_through(const Vec3& center, const Vec3& axis) const {
        const double limit = girth(center, axis) * noise;
        const auto last_narrow = [&](const Vec3& step) {
            Vec3 point = center;
            while (in_grid(point + step) && is_air(point + step) && girth(point + step, axis) <= limit) {
                point += step;
            }
            return point;
        };
        return (last_narrow(axis) + last_narrow(-axis)) / 2.0;
    }

private:
    static constexpr double noise = 1.04; ///< By how much the steps of the voxels can change a girth.

    [[nodiscard]] double girth(const Vec3& center, const Vec3& axis) const {
        constexpr int rays = 24;
        const Outline hits = hits_around(center, axis, rays);
        double sum = 100.0 * static_cast<double>(rays - std::ssize(hits));
        for (const Vec3& hit : hits) {
            sum += distance(hit, center);
        }
        return sum;
    }

    const Voxels& thick_;
};

Outline smoothed(const Outline& outline) {
    Outline result;
    for (std::size_t i = 0, count = outline.size(); i < count; ++i) {
        result.push_back((outline[(i + count - 1) % count] + 2.0 * outline[i] + outline[(i + 1) % count]) / 4.0);
    }
    return result;
}

struct Wire {
    Vec3 centroid{0};
    double length = 0;
};

Wire wire_of(const Outline& outline) {
    Wire wire;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec3& next = outline[(i + 1) % outline.size()];
        wire.centroid += (outline[i] + next) / 2.0 * distance(outline[i], next);
        wire.length += distance(outline[i], next);
    }
    wire.centroid = wire.length > 0 ? wire.centroid / wire.length : outline[0];
    return wire;
}

/// Whether all rays hit, and the outline is not much longer than its convex hull, by Cauchy's formula.
bool is_tidy(const Outline& outline, const Vec3& axis) {
    if (outline.size() < rim_rays) {
        return false;
    }
    double hull_length = 0;
    for (const Vec3& spoke : spokes_around(axis, rim_rays)) {
        const auto reach = [&](const Vec3& point) { return dot(point, spoke); };
        hull_length += reach(std::ranges::max(outline, {}, reach)) * turn / rim_rays;
    }
    return wire_of(outline).length < 1.15 * hull_length;
}

} // namespace

Opening trace_rim(const Voxels& thick, const VoxelFrame& frame, Index neck, double clearance) {
    const RayCaster caster(thick);
    const glm::uvec3 size(thick.size);
    Vec3 center = glm::uvec3(neck % size.x, neck / size.x % size.y, neck / size.x / size.y);
    Vec3 axis = caster.best_axis(center);
    if (const Vec3 in_wall = caster.into_wall(center, axis); in_wall != center) {
        center = in_wall;
        axis = caster.best_axis(center);
    }
    Outline rim = smoothed(caster.hits_around(center, axis, rim_rays));
    if (is_tidy(rim, axis)) {
        const Vec3 middle = wire_of(rim).centroid; // a long slit is equally narrow everywhere
        center = caster.halfway_through(caster.is_air(middle) ? middle : center, axis);
        axis = caster.best_axis(center);
        rim = smoothed(caster.hits_around(center, axis, rim_rays));
    }
    if (!is_tidy(rim, axis)) { // the hole is far from flat, and a circle shows it better
        rim = spokes_around(axis, rim_rays);
        std::ranges::for_each(rim, [&](Vec3& point) { point = center + point * clearance; });
    }
    std::ranges::for_each(rim, [&](Vec3& point) { point = frame.to_mesh(point); });
    return {.center = frame.to_mesh(center),
            .axis = frame.axes * axis,
            .radius = (clearance + thickening) * frame.voxel_size,
            .rim = std::move(rim)};
}

} // namespace hullscope
