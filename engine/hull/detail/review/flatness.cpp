#include "engine/hull/detail/review/heights.hpp"
#include "engine/hull/detail/review/phases.hpp"

namespace hullscope::reviewing {
namespace {

/// Three of the `chosen` positions that are far apart, so that their plane is not noise.
std::array<Vec3, 3> wide_triangle(std::span<const Vec3> positions, std::span<const Index> chosen) {
    const auto best = [&](const auto& score) {
        return positions[*std::ranges::max_element(chosen, {}, [&](Index i) { return score(positions[i]); })];
    };
    const Vec3 a = best([&](const Vec3& p) { return distance(p, positions[chosen.front()]); });
    const Vec3 b = best([&](const Vec3& p) { return distance(p, a); });
    return {a, b, best([&](const Vec3& p) { return twice_area(a, b, p); })};
}

void check_planarity(const Faces& faces, Index face, Findings& findings) {
    const auto [a, b, c] = wide_triangle(faces.surface.vertices, faces.corners[face]);
    Index worst = no_index;
    double worst_height = 0;
    for (const Index corner : faces.corners[face]) {
        if (const double height = precise_height(a, b, c, faces.at(corner));
            std::abs(height) > std::abs(worst_height)) {
            worst = corner;
            worst_height = height;
        }
    }
    if (worst != no_index) {
        Flaw flaw = faces.flaw_of_face(FlawKind::nonplanar_face, face);
        flaw.distance = std::abs(worst_height);
        flaw.vertex = worst;
        flaw.position = faces.at(worst);
        flaw.nearest = faces.at(worst) - direction_of(area_normal(a, b, c)) * worst_height;
        findings.add(std::move(flaw));
    }
}

} // namespace

bool is_flat(std::span<const Vec3> points, const ConvexHull& exact, const Allowance& allowance) {
    if (exact.dimension < 3) {
        return true;
    }
    // A body between two planes has no more volume than this, which settles nearly every case at once.
    if (exact.volume > allowance.distance * exact.area) {
        return false;
    }
    const auto [a, b, c] = wide_triangle(points, exact.vertices);
    double lowest = 0;
    double highest = 0;
    for (const Index vertex : exact.vertices) {
        const double height = precise_height(a, b, c, points[vertex]);
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    }
    return allowance.distance > 0 && allowance.forgives((highest - lowest) / 2);
}

void check_faces(const Faces& faces, Findings& findings) {
    for (Index face = 0; face < faces.count(); ++face) {
        if (!faces.has_area[face]) {
            findings.add(faces.flaw_of_face(FlawKind::zero_area_face, face));
        } else if (faces.corners[face].size() > 3) {
            check_planarity(faces, face, findings);
        }
    }
}

} // namespace hullscope::reviewing
