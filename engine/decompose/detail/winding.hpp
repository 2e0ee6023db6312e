// How often a surface winds around a point (Jacobson, Kavan and Sorkine-Hornung, 2013). It is a whole number for a
// closed surface, and falls off smoothly through an opening.
#pragma once

#include "engine/shapes/surface_distance.hpp"

#include <optional>

namespace hullscope::decomposition {

/// Each opening is closed with a lid. One ray then counts the closed surface's turns, and the lids' share is taken
/// away again, distant ones as dipoles (Barill and others, 2018).
class WindingNumber {
public:
    /// There must be a triangle. `positions` must outlive this object.
    WindingNumber(std::span<const Vec3> positions, std::vector<Triangle> triangles, Progress* progress);

    [[nodiscard]] double around(const Vec3& point) const;

    /// About the most that it changes there for each unit moved, short of crossing the surface.
    [[nodiscard]] double slope_at(const Vec3& point) const;

    [[nodiscard]] bool is_closed() const { return lids_.empty(); }

private:
    /// Some of the lids. Its descendants follow it.
    struct Cluster {
        Vec3 centre;
        Vec3 area;
        double radius;
        Index first;
        Index count;
        Index after;
    };

    void cluster(Index first, Index count);
    [[nodiscard]] int turns_around(const Vec3& point) const;
    [[nodiscard]] double solid_angle_of_lids(const Vec3& point) const;

    std::span<const Vec3> positions_;
    Aabb bounds_;
    std::optional<SurfaceDistance> rims_;
    std::vector<Triangle> lids_;
    std::vector<Cluster> clusters_;
    std::vector<Triangle> closed_; ///< With the lids.
    std::optional<BoxTree> tree_;
};

} // namespace hullscope::decomposition
