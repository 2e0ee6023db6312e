// The space that a surface encloses, and exactly which points are in it.
#pragma once

#include "engine/hull/detail/merged_surface.hpp"
#include "engine/shapes/box_tree.hpp"

namespace hullscope {

/// A ray along an axis. It is moved aside by an infinitesimal, so that it meets no edge (Edelsbrunner and Mücke,
/// "Simulation of Simplicity", 1990).
struct AxisRay {
    Vec3 origin;
    int axis = 0;
    int direction = 1; ///< 1 or −1.

    /// 1 if it goes through the triangle from back to front, −1 if from front to back, and else 0.
    [[nodiscard]] int crossing(const Vec3& a, const Vec3& b, const Vec3& c) const;
};

/// What a closed surface encloses, by parity. For any other, the convex hull of its vertices.
class Solid {
public:
    /// There must be a triangle.
    Solid(std::span<const Vec3> vertices, std::span<const Triangle> triangles, Progress* progress);
    Solid(const Solid&) = delete;
    Solid& operator=(const Solid&) = delete;

    /// Its boundary is part of it.
    [[nodiscard]] bool holds(const Vec3& point) const;

private:
    MergedSurface boundary_;
    Aabb bounds_;
    BoxTree tree_;
};

} // namespace hullscope
