// Triangles that are halved until enough is known of them.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope::decomposition {

/// Its longest side is from the first corner to the second.
struct Cell {
    std::array<Vec3, 3> corners;

    Cell(const Vec3& a, const Vec3& b, const Vec3& c) {
        const double ab = dot(b - a, b - a);
        const double bc = dot(c - b, c - b);
        const double ca = dot(a - c, a - c);
        const std::array ring{&a, &b, &c, &a, &b};
        const int first = (ab < std::max(bc, ca) ? 1 : 0) << (bc < ca ? 1 : 0); // a branch here is mispredicted
        corners = {*ring[first], *ring[first + 1], *ring[first + 2]};
    }

    [[nodiscard]] double longest() const { return distance(corners[0], corners[1]); }

    /// That of the longest side.
    [[nodiscard]] Vec3 middle() const { return (corners[0] + corners[1]) / 2.0; }
    [[nodiscard]] Vec3 centroid() const { return (corners[0] + corners[1] + corners[2]) / 3.0; }

    /// The furthest that it extends from its middle.
    [[nodiscard]] double reach() const {
        const auto square = [&](const Vec3& corner) { return dot(corner - middle(), corner - middle()); };
        return std::sqrt(std::max(square(corners[0]), square(corners[2])));
    }

    [[nodiscard]] std::array<Cell, 2> halves() const {
        return {Cell(corners[0], middle(), corners[2]), Cell(middle(), corners[1], corners[2])};
    }
};

} // namespace hullscope::decomposition
