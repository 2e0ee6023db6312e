// A closed surface that is convex at every edge is convex if it is connected and a ray from inside leaves it once
// (Mehlhorn and others, "Checking Geometric Programs or Verification of Geometric Structures", 1999).

#include "engine/core/union_find.hpp"
#include "engine/hull/detail/review/phases.hpp"
#include "engine/hull/detail/solid.hpp"
#include "engine/shapes/surface_distance.hpp"

#include <algorithm>

namespace hullscope::reviewing {
namespace {

/// The triangles of each connected part, the largest in area first. A part with an open edge is left out, unless it
/// is the largest: that edge already shows it.
std::vector<std::vector<Index>> shells_of(const Faces& faces) {
    UnionFind parts(faces.count());
    for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
        for (const Side& side : faces.edges[edge]) {
            parts.join(side.face, faces.edges[edge][0].face);
        }
    }
    std::vector<double> areas(faces.count());
    std::vector<std::vector<Index>> triangles(faces.count());
    for (Index face = 0; face < faces.count(); ++face) {
        areas[parts.find(face)] += length(faces.normals[face]);
        std::ranges::copy(faces.triangles[face], std::back_inserter(triangles[parts.find(face)]));
    }
    std::vector<std::vector<Index>> shells;
    const auto largest = static_cast<Index>(std::ranges::max_element(areas) - areas.begin());
    shells.push_back(std::move(triangles[largest]));
    for (std::size_t edge = 0; edge < faces.edges.size(); ++edge) {
        if (faces.edges[edge].size() == 1) {
            areas[parts.find(faces.edges[edge][0].face)] = 0;
        }
    }
    for (Index part = 0; part < faces.count(); ++part) {
        if (part != largest && areas[part] > 0) {
            shells.push_back(std::move(triangles[part]));
        }
    }
    return shells;
}

int winding_number(const Faces& faces, std::span<const Winding> windings, const Vec3& point) {
    const AxisRay ray{point};
    int number = 0;
    for (std::size_t triangle = 0; triangle < faces.surface.triangles.size(); ++triangle) {
        const auto [a, b, c] = faces.surface.triangles[triangle];
        const int sign = windings[faces.surface.face_of[triangle]] == Winding::outward ? 1 : -1;
        number += sign * ray.crossing(faces.at(a), faces.at(b), faces.at(c));
    }
    return number;
}

/// A crowd of vertices can pull their mean out of the part that is enclosed twice, so the middle of the box is tried
/// too.
bool is_wound_again(const Faces& faces, std::span<const Winding> windings, const Allowance& allowance) {
    const ReviewedSurface& surface = faces.surface;
    return std::ranges::any_of(
        std::array{faces.center, bounding_box(surface.vertices).center()}, [&](const Vec3& probe) {
            return winding_number(faces, windings, probe) > 1 &&
                   !allowance.forgives(
                       SurfaceDistance(surface.vertices, surface.triangles, nullptr).nearest(probe).distance);
        });
}

} // namespace

void check_shells(const Faces& faces, std::span<const Winding> windings, Expected expected, Findings& findings) {
    if (faces.count() == 0) {
        return;
    }
    std::vector<std::vector<Index>> shells = shells_of(faces);
    for (std::size_t shell = 1; shell < shells.size(); ++shell) {
        findings.add({.kind = FlawKind::extra_shell, .triangles = std::move(shells[shell])});
    }
    if (expected == Expected::solid && findings.structure_is_sound() &&
        is_wound_again(faces, windings, findings.allowance())) {
        findings.add({.kind = FlawKind::multiple_winding, .triangles = std::move(shells[0])});
    }
}

} // namespace hullscope::reviewing
