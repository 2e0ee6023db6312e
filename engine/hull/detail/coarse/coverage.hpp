// How well a polytope covers a fixed set of points.
#pragma once

#include "engine/hull/detail/coarse/polytope.hpp"
#include "engine/shapes/bounds.hpp"

namespace hullscope::coarse {

/// Keeps the points in a k-d tree, so that a face meets only those near its plane or beyond it.
class Coverage {
public:
    explicit Coverage(std::vector<Vec3> points);

    /// The largest distance from a point to the solid. It is 0 only if none is outside.
    [[nodiscard]] double error_of(const Polytope& hull) const;

    /// Scales the hull about its middle until no point is outside, with room for rounding it to float32.
    [[nodiscard]] Polytope grown_around(const Polytope& hull) const;

private:
    /// Node n has the children 2n and 2n + 1, which halve its range of points.
    struct Node {
        std::size_t number;
        std::size_t begin;
        std::size_t end;

        [[nodiscard]] bool is_leaf() const { return end - begin <= 32; }
        [[nodiscard]] Node lower() const { return {2 * number, begin, (begin + end) / 2}; }
        [[nodiscard]] Node upper() const { return {2 * number + 1, (begin + end) / 2, end}; }
    };

    [[nodiscard]] Node root() const { return {1, 0, points_.size()}; }
    void build(const Node& node);

    /// Calls `visit` with the position in `points_` of each point that is strictly in front of the triangle.
    template <class Visit>
    void each_beyond(const std::array<Vec3, 3>& corners, const Node& node, const Visit& visit) const;

    std::vector<Vec3> points_;
    std::vector<Aabb> boxes_;
};

} // namespace hullscope::coarse
