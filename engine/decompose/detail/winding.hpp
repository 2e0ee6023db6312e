// How often a surface winds around a point (Jacobson, Kavan and Sorkine-Hornung, 2013). It is a whole number for a
// closed surface, and falls off smoothly through an opening.
#pragma once

#include "engine/shapes/box_tree.hpp"

namespace hullscope::decomposition {

/// Each opening is closed with a lid. One ray then counts the closed surface's turns, and the lids' share is taken
/// away again, distant ones as dipoles (Barill and others, 2018).
class WindingNumber {
public:
    /// There must be a triangle.
    WindingNumber(std::span<const Vec3> positions, std::span<const Triangle> triangles, Progress* progress);
    WindingNumber(const WindingNumber&) = delete;
    WindingNumber& operator=(const WindingNumber&) = delete;

    [[nodiscard]] double around(const Vec3& point) const;
    [[nodiscard]] bool is_closed() const { return clusters_.empty(); }

private:
    struct Closed {
        std::vector<Vec3> positions;
        std::vector<Triangle> triangles;
        std::vector<Triangle> lids; ///< They are among the triangles too.
    };

    /// Some of the lids. Its descendants follow it.
    struct Cluster {
        Vec3 centre;
        Vec3 area;
        double radius;
        Index first;
        Index count;
        Index after;
    };

    static Closed with_lids(std::span<const Vec3> positions, std::span<const Triangle> triangles);
    void cluster(Index first, Index count);
    [[nodiscard]] int turns_around(const Vec3& point) const;
    [[nodiscard]] double solid_angle_of_lids(const Vec3& point) const;

    Closed closed_;
    Aabb bounds_;
    BoxTree tree_;
    std::vector<Cluster> clusters_;
};

} // namespace hullscope::decomposition
