// The nearest place on a set of triangles, which may be slivers or have no area.
#pragma once

#include "engine/shapes/box_tree.hpp"

namespace hullscope {

/// Of unit length however short or long `v` is, and zero for zero.
Vec3 direction_of(const Vec3& v);

/// (b − a) × (c − a), whose direction is right for a sliver too.
Vec3 area_normal(const Vec3& a, const Vec3& b, const Vec3& c);

struct SurfacePoint {
    Index triangle;
    Vec3 position;
    double distance;
};

/// A distance is off by a few roundings of the triangle's size, however far that is from the origin.
class SurfaceDistance {
public:
    /// There must be a triangle. `vertices` must outlive this object.
    SurfaceDistance(std::span<const Vec3> vertices, std::span<const Triangle> triangles, Progress* progress);

    /// The search is quicker if the triangle `guess` is near.
    [[nodiscard]] SurfacePoint nearest(const Vec3& point, Index guess = 0) const;

    [[nodiscard]] double distance_to(Index triangle, const Vec3& point) const;

private:
    class Facet {
    public:
        explicit Facet(const std::array<Vec3, 3>& corners);

        /// Whether it is certain, at little cost, that the squared distance is no less than `least`.
        [[nodiscard]] bool is_beyond(const Vec3& point, double least) const;

        /// From the nearest place to `point`.
        [[nodiscard]] Vec3 offset_to(const Vec3& point) const;

    private:
        [[nodiscard]] double beyond_sides(const Vec3& point) const;

        std::array<Vec3, 3> corners_; ///< The longest side is from the first to the second.
        Vec3 normal_;                 ///< Of unit length, or zero.
        std::array<Vec3, 3> outward_; ///< Likewise, in the plane and square to each side.
    };

    BoxTree tree_;
    std::vector<Facet> facets_;
};

} // namespace hullscope
