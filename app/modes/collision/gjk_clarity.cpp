#include "app/modes/collision/gjk_clarity.hpp"

#include "engine/shapes/nearest.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

/// Of the best clarity that there is.
constexpr double clear_enough = 0.5;

/// Tilted by this sine, a separating plane is more than a line, and still leaves its gap in sight.
constexpr double best_plane_tilt = 0.09;

/// Every five degrees, from a little below to well above.
std::vector<Vec3> directions_to_try() {
    std::vector<Vec3> directions;
    for (int pitch = -30; pitch <= 70; pitch += 5) {
        for (int yaw = 0; yaw < 360; yaw += 5) {
            const Vec2 angles = radians(Vec2(yaw, pitch));
            directions.emplace_back(std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
                                    std::cos(angles.x) * std::cos(angles.y));
        }
    }
    return directions;
}

} // namespace

double clarity(const GjkStep& step, const Vec3& direction) {
    const auto seen = [&](const Vec3& offset) { return offset - direction * dot(offset, direction); };
    const auto share_kept = [&](const Vec3& point, const Vec3& from, const Vec3& to) {
        const double whole = length(nearest_to_origin(std::array{from - point, to - point}).point);
        const double left = length(nearest_to_origin(std::array{seen(from - point), seen(to - point)}).point);
        return whole > 1e-9 ? left / whole : 1;
    };
    const double off_tilt = std::abs(std::abs(dot(step.direction, direction)) - best_plane_tilt);
    double least = step.outcome == GjkOutcome::gap ? std::max(1 - off_tilt / (2 * best_plane_tilt), 0.0)
                                                   : length(seen(step.direction));
    if (step.outcome == GjkOutcome::goes_on) {
        least = std::min(least, share_kept(Vec3(0), step.nearest, step.nearest));
    }
    for (const SimplexCorner& from : step.simplex) {
        for (const SimplexCorner& to : step.simplex) {
            if (to.found_in < from.found_in) {
                continue;
            }
            least = std::min(least, share_kept(Vec3(0), from.position, to.position));
            for (const SimplexCorner& corner : step.simplex) {
                least = std::min(least, share_kept(corner.position, from.position, to.position));
            }
        }
    }
    return least;
}

Vec3 clear_direction(std::span<const GjkStep> steps, const Vec3& present) {
    const auto worst_from = [&](const Vec3& direction) {
        double worst = 1;
        for (const GjkStep& step : steps) {
            worst = std::min(worst, clarity(step, direction));
        }
        return worst;
    };
    double clearest = 0;
    double best_score = 0;
    Vec3 best = present;
    for (const Vec3& direction : directions_to_try()) {
        const double worst = worst_from(direction);
        clearest = std::max(clearest, worst);
        // Looking from behind costs a third, so the winner is always clear enough.
        if (const double score = worst * (5 + dot(direction, present)); score > best_score) {
            best_score = score;
            best = direction;
        }
    }
    return worst_from(present) >= clear_enough * clearest ? present : best;
}

} // namespace hullscope
