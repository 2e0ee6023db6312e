#include "engine/shapes/nearest.hpp"

#include "engine/core/predicates.hpp"

#include <algorithm>
#include <limits>

namespace hullscope {
namespace {

NearestPoint on_segment(const Vec3& a, const Vec3& b) {
    const Vec3 edge = b - a;
    const double size = dot(edge, edge);
    const double along = -dot(a, edge);
    if (along <= 0 || along >= size) {
        return along <= 0 ? NearestPoint{a, {1, 0}} : NearestPoint{b, {0, 1}};
    }
    // Projecting twice keeps the point square to the edge even when it is very near the origin.
    const Vec3 point = a + edge * (along / size);
    return {point - edge * (dot(point, edge) / size), {1 - along / size, along / size}};
}

/// The origin's projection on the corners' plane or space. Some weight is not positive unless it is inside them.
NearestPoint projection(std::span<const Vec3> p) {
    NearestPoint result{Vec3(0)};
    if (p.size() == 3) {
        const Vec3 normal = cross(p[1] - p[0], p[2] - p[0]);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& next = p[(i + 1) % 3];
            result.weights[i] = dot(normal, cross(next, p[(i + 2) % 3] - next));
        }
        const double size = dot(normal, normal);
        const double longest = std::max(dot(p[1] - p[0], p[1] - p[0]), dot(p[2] - p[0], p[2] - p[0]));
        if (size <= 1e-24 * longest * longest) { // a sliver's normal is noise, and its edges are all there is to it
            return {Vec3(0)};
        }
        result.point = normal * (dot(normal, p[0]) / size);
    } else {
        const Vec3 o(0);
        result.weights = {orient3d_value(o, p[1], p[2], p[3]), orient3d_value(p[0], o, p[2], p[3]),
                          orient3d_value(p[0], p[1], o, p[3]), orient3d_value(p[0], p[1], p[2], o)};
    }
    const double sum = result.weights[0] + result.weights[1] + result.weights[2] + result.weights[3];
    for (double& weight : result.weights) {
        weight = sum != 0 ? weight / sum : 0;
    }
    return result;
}

} // namespace

NearestPoint nearest_to_origin(std::span<const Vec3> corners) {
    if (corners.size() < 3) {
        return corners.size() == 1 ? NearestPoint{corners[0], {1}} : on_segment(corners[0], corners[1]);
    }
    const NearestPoint projected = projection(corners);
    NearestPoint best = projected;
    double least = std::numeric_limits<double>::infinity();
    // Only a side that has the origin beyond it can hold the nearest point.
    for (std::size_t left_out = 0; left_out < corners.size(); ++left_out) {
        if (projected.weights[left_out] > 0) {
            continue;
        }
        std::array<Vec3, 3> side{};
        for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
            side[i] = corners[i < left_out ? i : i + 1];
        }
        const NearestPoint near = nearest_to_origin(std::span(side).first(corners.size() - 1));
        if (dot(near.point, near.point) < least) {
            least = dot(near.point, near.point);
            best = {near.point};
            for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
                best.weights[i < left_out ? i : i + 1] = near.weights[i];
            }
        }
    }
    return best;
}

} // namespace hullscope
