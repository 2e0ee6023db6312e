// Takes the zigzag out of a curve that was found on a graph.
#pragma once

#include "engine/topology/detail/curve_search.hpp"

namespace hullscope {

double length_around(std::span<const Vec3> points);

/// Replaces stretches of a curve by straight lines across the triangles, laid flat, which keeps its class.
class Straightener {
public:
    /// One straight line crosses at most `most_gates` edges.
    Straightener(const Surface& surface, const LoopBasis& basis, std::size_t most_gates);

    /// A closed line on the surface that is no longer than `curve`.
    std::vector<Vec3> points_of(const Curve& curve);

private:
    /// A vertex in the plane in which the viewer is at the origin.
    struct Seen {
        Index vertex;
        Vec2 flat;
        Fingerprint homology; ///< Of the curve up to the viewer, and the way on from there.
    };

    /// An edge that sight passes through, with the angle that is still open behind it.
    struct Gate {
        Index side;
        Seen right;
        Seen left;
        Vec2 right_limit;
        Vec2 left_limit;
    };

    struct Stop {
        Fingerprint homology; ///< Of the curve so far.
        double length;
    };

    std::vector<Vec3> points_along(std::span<const Arc> arcs);
    void look_from(std::size_t step, Index vertex);
    void look_through(const Gate& gate);
    void consider(const Seen& target);
    [[nodiscard]] Fingerprint class_of(Index side) const { return basis_.fingerprint_at(surface_.edge_at(side)); }

    const Surface& surface_;
    const LoopBasis& basis_;
    std::size_t most_gates_;
    Buckets<> corners_at_;

    std::vector<Stop> stops_;          ///< Before each step, and after the last.
    std::vector<std::size_t> stop_at_; ///< By vertex, and 0 off the curve.
    std::vector<Gate> gates_;          ///< Those passed through so far.
    std::size_t viewer_ = 0;
    std::size_t furthest_ = 0;
    std::vector<Vec3> way_to_furthest_;
};

} // namespace hullscope
