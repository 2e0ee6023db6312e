#include "engine/hull/review.hpp"

#include "engine/core/progress.hpp"
#include "engine/hull/detail/review/phases.hpp"

#include <algorithm>

namespace hullscope {

bool HullReview::ok() const {
    return std::ranges::all_of(counts, [](const FlawCount& kind) { return kind.faults == 0; });
}

bool HullReview::closed() const {
    return count(FlawKind::open_edge).faults + count(FlawKind::nonmanifold_edge).faults == 0;
}

bool HullReview::outward() const {
    return count(FlawKind::inside_out).faults + count(FlawKind::inward_face).faults == 0;
}

Aabb HullReview::bounds_of(const Flaw& flaw) const {
    Aabb box;
    for (const Index triangle : flaw.triangles) {
        for (const Index vertex : surface.triangles[triangle]) {
            box.add(surface.vertices[vertex]);
        }
    }
    for (const std::optional<Vec3>& place : {flaw.position, flaw.nearest}) {
        if (place) {
            box.add(*place);
        }
    }
    return box;
}

HullReview review_hull(std::span<const Vec3> points, const Soup& theirs, const Allowance& allowance,
                       Progress* progress) {
    using namespace reviewing;
    HullReview review{.surface = read_surface(theirs), .allowance = allowance};
    Survey survey = survey_points(points, review.surface, progress);
    review.flat = is_flat(points, survey.exact, allowance);

    report_progress(progress, faces_stage);
    const Faces faces(review.surface);
    const Expected expected = review.flat ? Expected::sheet : Expected::solid;
    Findings findings(allowance);
    check_faces(faces, findings);
    check_closure(faces, expected, findings);
    const std::vector<Winding> windings = check_orientation(faces, expected, findings);
    check_shells(faces, windings, expected, findings);
    check_convexity(faces, windings, findings, progress);
    review.point_of = check_vertices(points, review.surface, findings, progress);
    check_coverage(points, survey, review.surface, findings, progress);

    findings.hand_over(review);
    review.exact = std::move(survey.exact);
    return review;
}

} // namespace hullscope
