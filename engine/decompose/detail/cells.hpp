// Triangles that are halved until enough is known of them.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope::decomposition {

/// Its longest side is from the first corner to the second.
struct Cell {
    std::array<Vec3, 3> corners;
    double longest;

    Cell(const Vec3& a, const Vec3& b, const Vec3& c) {
        const double ab = dot(b - a, b - a);
        const double bc = dot(c - b, c - b);
        const double ca = dot(a - c, a - c);
        corners = ab >= bc && ab >= ca ? std::array{a, b, c} : bc >= ca ? std::array{b, c, a} : std::array{c, a, b};
        longest = std::sqrt(std::max({ab, bc, ca}));
    }

    /// That of the longest side.
    [[nodiscard]] Vec3 middle() const { return (corners[0] + corners[1]) / 2.0; }
    [[nodiscard]] Vec3 centroid() const { return (corners[0] + corners[1] + corners[2]) / 3.0; }

    /// The furthest that it extends from its middle.
    [[nodiscard]] double reach() const { return std::max(longest / 2, distance(corners[2], middle())); }

    [[nodiscard]] std::array<Cell, 2> halves() const {
        return {Cell(corners[0], middle(), corners[2]), Cell(middle(), corners[1], corners[2])};
    }
};

} // namespace hullscope::decomposition
