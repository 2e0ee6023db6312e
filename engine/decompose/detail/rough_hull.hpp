// A hull of few vertices in a few microseconds, for a search that tries many thousands.
#pragma once

#include "engine/decompose/decompose.hpp"

#include <span>
#include <vector>

namespace hullscope::decomposition {

Vec3 mean_of(std::span<const Vec3> points);

/// Its vertices are input points. Flat input gives triangles on both sides, and some without area.
struct RoughHull {
    static constexpr std::size_t max_vertices = 64;

    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;
    std::vector<CuttingPlane> planes; ///< Of the triangles, to 1/50,000 of its size.
    double volume = 0;

    /// The mean of its vertices.
    [[nodiscard]] Vec3 centre() const { return mean_of(vertices); }
    [[nodiscard]] double area() const;

    /// About its longest chord, which unlike a box's diagonal is the same however it is turned.
    [[nodiscard]] double extent() const;

    /// The most that the point is in front of a face.
    [[nodiscard]] double height_of(const Vec3& point) const;
};

/// Takes the furthest point until none is more than about `slack` outside, or it is full. There must be a point.
RoughHull rough_hull(std::span<const Vec3> points, double slack);

} // namespace hullscope::decomposition
