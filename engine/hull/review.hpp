// Judges a hull that someone else built against its points: what is wrong with it, where, and by how much. Sides are
// decided exactly; the tolerance only tells a slip from a fault.
#pragma once

#include "engine/hull/convex_hull.hpp"
#include "engine/hull/tolerance.hpp"
#include "engine/mesh/soup.hpp"
#include "engine/shapes/bounds.hpp"

#include <optional>

namespace hullscope {

class Progress;

/// Those of structure come first, and have no distance.
enum class FlawKind {
    inside_out,       ///< Every face is inward. They are then not listed one by one.
    open_edge,        ///< It has one face, and is not on the outline of a flat hull.
    nonmanifold_edge, ///< It has three faces or more.
    extra_shell,      ///< A closed surface beside the largest.
    multiple_winding, ///< The surface goes round its centre more than once.
    inward_face,      ///< It is wound against the outward orientation of the surface that it is part of.
    zero_area_face,   ///< All its corners are exactly in a line.
    nonplanar_face,   ///< By the height of a corner over the plane of three that are far apart.
    concave_edge,     ///< By the smaller height of one face over the other, or the width of a fold.
    sunken_vertex,    ///< By its depth in the hull of their vertices. Only where slips at edges add up to a fault.
    outside_point,    ///< By its distance from their surface.
    missing_vertex,   ///< An extreme point with no vertex within the allowance, by its distance from their surface.
    foreign_vertex,   ///< It is no input point, by its distance from the nearest.
};

inline constexpr std::array flaw_kinds{FlawKind::inside_out,     FlawKind::open_edge,        FlawKind::nonmanifold_edge,
                                       FlawKind::extra_shell,    FlawKind::multiple_winding, FlawKind::inward_face,
                                       FlawKind::zero_area_face, FlawKind::nonplanar_face,   FlawKind::concave_edge,
                                       FlawKind::sunken_vertex,  FlawKind::outside_point,    FlawKind::missing_vertex,
                                       FlawKind::foreign_vertex};

constexpr bool has_distance(FlawKind kind) {
    return kind >= FlawKind::nonplanar_face;
}

struct Flaw {
    FlawKind kind = FlawKind::open_edge;
    Severity severity = Severity::fault;
    double distance = 0; ///< In the points' unit. 0 for a kind that has none.

    /// Theirs: all of a face or a shell, those at an edge, or the nearest to a point. None for a flaw of a vertex.
    std::vector<Index> triangles;
    std::optional<Edge> edge;     ///< Two of their vertices.
    Index vertex = no_index;      ///< Theirs: one that is foreign or sunken, or the corner that is off a face's plane.
    Index point = no_index;       ///< The input point that is outside or missing, or nearest to a foreign vertex.
    std::optional<Vec3> position; ///< Of `vertex` if there is one, and else of `point`.
    std::optional<Vec3> nearest;  ///< Where `distance` from `position` ends.

    bool folded = false;       ///< At this concave edge, one face lies back over the other.
    bool also_missing = false; ///< This outside point is a missing vertex too, and is listed only here.
};

struct FlawCount {
    std::size_t faults = 0;
    std::size_t slips = 0;
    double worst = 0; ///< The greatest distance among both.
};

/// Their hull, with equal positions merged and unused ones left out. It has all the file's triangles, in order.
struct ReviewedSurface {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;          ///< None if the file has only vertices.
    std::vector<Index> face_of;               ///< For each triangle, the file's polygon, counted from 0.
    std::vector<TriangleDiagonals> diagonals; ///< For each triangle.

    [[nodiscard]] std::size_t face_count() const { return face_of.empty() ? 0 : face_of.back() + std::size_t{1}; }
};

struct HullReview {
    static constexpr std::size_t max_listed = 1000; ///< Of each kind.

    ReviewedSurface surface;
    std::vector<Index> point_of; ///< For each vertex, the nearest input point within the allowance, or `no_index`.
    Allowance allowance;
    bool flat = false; ///< The points are in one plane, within the allowance, so a one-sided polygon will do.

    std::array<FlawCount, flaw_kinds.size()> counts{}; ///< Of all flaws, listed or not.
    std::vector<Flaw> flaws; ///< Faults before slips, structure before distances, and then the furthest first.

    /// An allowance that turns every fault into a slip. Nothing if there is a fault of structure.
    std::optional<double> passing_distance;

    ConvexHull exact; ///< Of the points.

    [[nodiscard]] const FlawCount& count(FlawKind kind) const { return counts.at(static_cast<std::size_t>(kind)); }

    [[nodiscard]] bool ok() const;
    [[nodiscard]] bool closed() const;  ///< No edge is open or non-manifold.
    [[nodiscard]] bool outward() const; ///< No face is inward.

    /// The box around all that a flaw marks.
    [[nodiscard]] Aabb bounds_of(const Flaw& flaw) const;
};

/// `theirs` must be in the unit and axes of `points`. If it has no faces, it stands for the convex hull of its
/// vertices. Throws `Error` if either has no positions, a coordinate is out of range, or a face uses a vertex that does
/// not exist.
HullReview review_hull(std::span<const Vec3> points, const Soup& theirs, const Allowance& allowance,
                       Progress* progress = nullptr);

} // namespace hullscope
