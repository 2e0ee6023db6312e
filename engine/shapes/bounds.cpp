// The sphere comes from pivoting on the furthest point, as in Gärtner ("Fast and Robust Smallest Enclosing Balls",
// 1999), with each new support set found by trying all subsets.
#include "engine/shapes/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace hullscope {
namespace {

constexpr double tolerance = 1e-14; ///< On squared distances, in a frame where the points span about 1.

double squared(const Vec3& v) {
    return dot(v, v);
}

/// The smallest ball of up to four points that all lie on it.
struct Ball {
    std::array<Vec3, 4> support{};
    std::size_t count = 0;
    Vec3 center{0};
    double squared_radius = 0;
};

/// The centre of the smallest sphere through the support, unless it lies outside their convex hull.
std::optional<Vec3> inner_circumcenter(const Ball& ball) {
    const Vec3 a = ball.support[1] - ball.support[0];
    const Vec3 b = ball.support[2] - ball.support[0];
    if (ball.count == 2) {
        return ball.support[0] + a / 2.0;
    }
    const bool flat = ball.count == 3;
    const Vec3 c = flat ? cross(a, b) : ball.support[3] - ball.support[0];
    const double volume = dot(cross(a, b), c);
    const Vec3 offset =
        (squared(a) * cross(b, c) + squared(b) * cross(c, a) + (flat ? 0 : squared(c)) * cross(a, b)) / (2 * volume);
    const Vec3 weight = Vec3{dot(offset, cross(b, c)), dot(offset, cross(c, a)), dot(offset, cross(a, b))} / volume;
    const double slack = 1e-12;
    if (weight.x >= -slack && weight.y >= -slack && (flat || weight.z >= -slack) &&
        weight.x + weight.y + (flat ? 0 : weight.z) <= 1 + slack) {
        return ball.support[0] + offset;
    }
    return std::nullopt;
}

/// The smallest ball of the old support and a point outside it.
Ball grown(const Ball& old, const Vec3& point) {
    Ball best = old;
    double best_reach = std::numeric_limits<double>::infinity();
    for (unsigned subset = 1; subset < std::min(1U << old.count, 15U); ++subset) {
        Ball ball{.support = {point}, .count = 1};
        for (std::size_t i = 0; i < old.count; ++i) {
            if ((subset >> i & 1U) != 0) {
                ball.support[ball.count++] = old.support[i];
            }
        }
        const std::optional<Vec3> center = inner_circumcenter(ball);
        if (!center) {
            continue;
        }
        ball.center = *center;
        ball.squared_radius = squared(point - *center);
        double reach = ball.squared_radius;
        for (std::size_t i = 0; i < old.count; ++i) {
            reach = std::max(reach, squared(old.support[i] - *center));
        }
        if (reach < best_reach) {
            best = ball;
            best_reach = reach;
        }
    }
    return best;
}

void grow_around(Ball& ball, std::span<const Vec3> points) {
    for (int pivot = 0; pivot < 200; ++pivot) {
        const Vec3 furthest = std::ranges::max(points, {}, [&](const Vec3& p) { return squared(p - ball.center); });
        if (squared(furthest - ball.center) <= ball.squared_radius + tolerance) {
            return;
        }
        ball = grown(ball, furthest);
    }
}

} // namespace

Aabb bounding_box(std::span<const Vec3> points) {
    Aabb box;
    for (const Vec3& point : points) {
        box.add(point);
    }
    return box;
}

Sphere smallest_enclosing_sphere(std::span<const Vec3> points) {
    if (points.empty()) {
        return {};
    }
    const Aabb box = bounding_box(points);
    const Vec3 origin = box.center();
    const double extent = std::max({box.size().x, box.size().y, box.size().z});
    if (extent < std::numeric_limits<double>::min()) {
        return {origin, extent};
    }
    const double scale = std::ldexp(1.0, -std::ilogb(extent));
    const auto local = [&](const Vec3& point) { return (point - origin) * scale; };

    // Each pass takes the furthest point of every block as a candidate, and the pivoting looks only at those.
    const std::size_t block = points.size() / 256 + 1;
    std::vector<Vec3> candidates;
    Ball ball{.support = {local(points[0])}, .count = 1, .center = local(points[0])};
    Sphere best{.radius = std::numeric_limits<double>::infinity()};
    for (int pass = 0; pass < 32; ++pass) {
        double reach = 0;
        for (std::size_t begin = 0; begin < points.size(); begin += block) {
            const Vec3* furthest = &points[begin];
            double block_reach = 0;
            for (const Vec3& point : points.subspan(begin, std::min(block, points.size() - begin))) {
                if (const double gap = squared(local(point) - ball.center); gap > block_reach) {
                    block_reach = gap;
                    furthest = &point;
                }
            }
            candidates.push_back(local(*furthest));
            reach = std::max(reach, block_reach);
        }
        if (std::sqrt(reach) < best.radius) {
            best = {ball.center, std::sqrt(reach)};
        }
        if (reach <= ball.squared_radius + tolerance) {
            break;
        }
        grow_around(ball, candidates);
    }
    return {origin + best.center / scale, best.radius / scale};
}

} // namespace hullscope
