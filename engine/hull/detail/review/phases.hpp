// The phases of `review_hull`. Each adds the flaws of its own kinds to the findings.
#pragma once

#include "engine/hull/convex_hull.hpp"
#include "engine/hull/detail/review/faces.hpp"
#include "engine/hull/detail/review/findings.hpp"
#include "engine/hull/outside_points.hpp"

namespace hullscope::reviewing {

inline constexpr const char* faces_stage = "Checking the hull's faces";

/// The hull of flat points may have one side or two, and neither is its outside.
enum class Expected { solid, sheet };

enum class Winding : bool { outward, inward };

/// The two passes over all the points, which are most of the work.
struct Survey {
    ConvexHull exact;
    std::vector<Triangle> boundary; ///< Their triangles, or those of the hull of their vertices if they have none.
    std::vector<OutsidePoint> outside;
};

Survey survey_points(std::span<const Vec3> points, const ReviewedSurface& surface, Progress* progress);

/// Whether the points are within the allowance of one plane.
bool is_flat(std::span<const Vec3> points, const ConvexHull& exact, const Allowance& allowance);

/// Zero-area and non-planar faces.
void check_faces(const Faces& faces, Findings& findings);

/// Open and non-manifold edges, and notches in the outline of a sheet.
void check_closure(const Faces& faces, Expected expected, Findings& findings);

/// Inward faces. Returns the winding of each face.
std::vector<Winding> check_orientation(const Faces& faces, Expected expected, Findings& findings);

/// What no single edge shows: further shells, and one that is wound more than once.
void check_shells(const Faces& faces, std::span<const Winding> windings, Expected expected, Findings& findings);

/// Concave edges and sunken vertices, as if every face were wound outward.
void check_convexity(const Faces& faces, std::span<const Winding> windings, Findings& findings, Progress* progress);

/// Foreign vertices. Returns `HullReview::point_of`.
std::vector<Index> check_vertices(std::span<const Vec3> points, const ReviewedSurface& surface, Findings& findings,
                                  Progress* progress);

/// Outside points and missing vertices.
void check_coverage(std::span<const Vec3> points, const Survey& survey, const ReviewedSurface& surface,
                    Findings& findings, Progress* progress);

} // namespace hullscope::reviewing
