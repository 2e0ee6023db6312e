#include "engine/core/progress.hpp"
#include "engine/hull/detail/merged_surface.hpp"
#include "engine/hull/detail/review/heights.hpp"
#include "engine/hull/detail/review/phases.hpp"

namespace hullscope::reviewing {
namespace {

constexpr std::size_t corners_to_try = 64;
constexpr double fold_cosine = -0.99; // of the angle between the normals: the faces are within 8° of each other
constexpr double short_edge_ratio = 4;

/// The outward triangles (a, b, c) and (b, a, d), which stand for the two faces at an edge.
struct Hinge {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    Vec3 d;
};

/// The corner of the side's face that is furthest from the edge, so that a polygon's plane does not depend on how we
/// cut it into triangles. Of a large polygon, a sample is enough.
Vec3 far_corner(const Faces& faces, const Side& side) {
    const std::span<const Index> corners = faces.corners[side.face];
    if (corners.size() == 3 && faces.triangles[side.face].size() == 1) {
        return faces.at(side.opposite);
    }
    const auto reach = [&](Index corner) {
        return dot(area_normal(faces.at(side.from), faces.at(side.to), faces.at(corner)), faces.normals[side.face]);
    };
    Index best = side.opposite;
    double best_reach = reach(best);
    for (std::size_t i = 0; i < corners.size(); i += corners.size() / corners_to_try + 1) {
        if (const double own = reach(corners[i]); own > best_reach) {
            best = corners[i];
            best_reach = own;
        }
    }
    return faces.at(best);
}

/// The smaller height of one far corner over the other face. Where the edge is so short that both faces are slivers,
/// it is the edge's direction that is noise, and an end's height over the other three corners says more.
double depth_of(const Hinge& hinge) {
    const auto& [a, b, c, d] = hinge;
    return positive_ratio(orient3d_value(a, b, c, d),
                          std::max({twice_area(a, b, c), twice_area(a, b, d), twice_area(a, c, d) / short_edge_ratio,
                                    twice_area(b, c, d) / short_edge_ratio}));
}

bool is_folded(const Hinge& hinge) {
    const auto& [a, b, c, d] = hinge;
    return dot(direction_of(area_normal(a, b, c)), direction_of(area_normal(b, a, d))) < fold_cosine;
}

/// How wide the two faces of a fold overlap. The rim of a thin hull is a fold too, but there no vertex lies beyond the
/// edge, so it counts only as far as one does.
double fold_width(const Faces& faces, const Hinge& hinge, Progress* progress) {
    report_progress(progress, faces_stage);
    const auto& [a, b, c, d] = hinge;
    const double to_c = distance_from_line(a, b, c);
    const double to_d = distance_from_line(a, b, d);
    const double overlap = std::min(to_c, to_d);
    const Vec3& wider = to_c > to_d ? c : d;
    const Vec3 above = a + direction_of(area_normal(a, b, wider)) * std::max(distance(a, b), distance(a, wider));
    double beyond = 0;
    for (std::size_t vertex = 0; vertex < faces.surface.vertices.size() && beyond < overlap; ++vertex) {
        if (const Vec3& place = faces.surface.vertices[vertex]; orient3d(a, b, above, place) == Sign::positive) {
            beyond = std::max(beyond, precise_height(a, b, above, place));
        }
    }
    return std::min(overlap, beyond);
}

void check_edge(const Faces& faces, std::span<const Side> sides, Winding first, Findings& findings,
                Progress* progress) {
    Hinge hinge{faces.at(sides[0].from), faces.at(sides[0].to), far_corner(faces, sides[0]),
                far_corner(faces, sides[1])};
    if (first == Winding::inward) {
        std::swap(hinge.a, hinge.b);
    }
    const Sign bend = orient3d(hinge.a, hinge.b, hinge.c, hinge.d);
    if (bend == Sign::negative) {
        return;
    }
    const double depth = bend == Sign::positive ? depth_of(hinge) : 0;
    const double width = is_folded(hinge) ? fold_width(faces, hinge, progress) : 0;
    if (depth > 0 || width > 0) {
        Flaw flaw = flaw_of_edge(FlawKind::concave_edge, sides);
        flaw.distance = std::max(depth, width);
        flaw.folded = width > depth;
        findings.add(std::move(flaw));
    }
}

/// A bowl of many small faces is deep, though each of its edges is only a slip.
void check_sunken_vertices(const Faces& faces, Findings& findings, Progress* progress) {
    const std::span<const Vec3> vertices = faces.surface.vertices;
    const SurfaceDistance lid(vertices, hull_triangles(vertices, progress), progress);
    const bool edges_show_it = findings.count(FlawKind::concave_edge).faults > 0;
    // Less than this is the rounding of the distance itself.
    const double noise = 1e-14 * length(bounding_box(vertices).size());
    for (Index vertex = 0; vertex < vertices.size(); ++vertex) {
        report_progress(progress, faces_stage, vertex / static_cast<double>(vertices.size()));
        const SurfacePoint nearest = lid.nearest(vertices[vertex]);
        if (nearest.distance <= noise) {
            continue;
        }
        findings.require_to_pass(nearest.distance);
        if (!edges_show_it && !findings.allowance().forgives(nearest.distance)) {
            findings.add({.kind = FlawKind::sunken_vertex,
                          .distance = nearest.distance,
                          .vertex = vertex,
                          .position = vertices[vertex],
                          .nearest = nearest.position});
        }
    }
}

} // namespace

void check_convexity(const Faces& faces, std::span<const Winding> windings, Findings& findings, Progress* progress) {
    for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
        const std::span<const Side> sides = faces.edges[edge];
        if (sides.size() == 2 && sides[0].face != sides[1].face && faces.has_area[sides[0].face] &&
            faces.has_area[sides[1].face]) {
            check_edge(faces, sides, windings[sides[0].face], findings, progress);
        }
    }
    if (findings.structure_is_sound() && findings.count(FlawKind::concave_edge).worst > 0) {
        check_sunken_vertices(faces, findings, progress);
    }
}

} // namespace hullscope::reviewing
