// Which pixels a triangle covers. Pixel (x, y) is the point with those coordinates.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {

using FlatTriangle = std::array<Vec2, 3>;

/// The first pixel at or after `coordinate`, within 0 and `size`.
inline int pixel_from(double coordinate, int size) {
    return size - static_cast<int>(size - std::min(std::max(0.0, coordinate), static_cast<double>(size)));
}

/// Calls `visit(y, begin, end, weights, step)` for each row of a square picture in which the triangle covers some
/// pixels. `weights` are those of its corners at `begin`, and `step` is their change from one pixel to the next.
void each_span(const FlatTriangle& corners, int size, auto visit) {
    const auto& [a, b, c] = corners;
    const double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (!(std::abs(area) > 1e-12)) {
        return;
    }
    const Vec3 step = Vec3(b.y - c.y, c.y - a.y, a.y - b.y) / area;
    const Vec3 climb = Vec3(c.x - b.x, a.x - c.x, b.x - a.x) / area;
    const int last = pixel_from(std::max({a.y, b.y, c.y}), size);
    for (int y = pixel_from(std::min({a.y, b.y, c.y}), size); y < last; ++y) {
        int begin = size;
        int end = 0;
        for (const auto& [p, q] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            const auto [low, high] = p.y < q.y ? std::pair(p, q) : std::pair(q, p); // the same for both its triangles
            if (low.y <= y && y < high.y) {
                const int x = pixel_from(low.x + (y - low.y) / (high.y - low.y) * (high.x - low.x), size);
                begin = std::min(begin, x);
                end = std::max(end, x);
            }
        }
        if (begin < end) {
            visit(y, begin, end, Vec3(1, 0, 0) + step * (begin - a.x) + climb * (y - a.y), step);
        }
    }
}

/// The value at the place that has those weights of three corners.
template <class Value>
Value blend(const std::array<Value, 3>& corners, const Vec3& weights) {
    using Weight = typename Value::value_type;
    return corners[0] * static_cast<Weight>(weights[0]) + corners[1] * static_cast<Weight>(weights[1]) +
           corners[2] * static_cast<Weight>(weights[2]);
}

} // namespace hullscope
