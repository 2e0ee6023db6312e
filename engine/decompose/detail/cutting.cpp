#include "engine/decompose/detail/cutting.hpp"

#include "engine/decompose/detail/plane_contest.hpp"
#include "engine/decompose/detail/planes.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

// A split is a step on the way, which volume judges best. A recut is for keeps, so there the excess counts.
constexpr double split_volume_weight = 10;
constexpr double recut_volume_weight = 0.5;

// Of each kind.
constexpr std::size_t planes_for_a_split = 10;
constexpr std::size_t planes_for_a_recut = 2;

constexpr int nudges = 20;
constexpr double worth_nudging = 1.3; ///< Times the excess that it must beat.

/// The plane must leave some of the surface on each side.
Cut cut_by(const Workpiece& body, const Shards& shards, const CuttingPlane& plane) {
    Sides<Shards> sides = cut(shards, plane, body.snap());
    return {plane, {body.piece_of(std::move(sides[0])), body.piece_of(std::move(sides[1]))}};
}

/// The face of either hull that parts them best.
CuttingPlane plane_between(const RoughHull& a, const RoughHull& b) {
    CuttingPlane best = a.planes.front();
    double widest = -std::numeric_limits<double>::infinity();
    for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (const CuttingPlane& plane : own->planes) {
            const auto height = [&](const Vec3& vertex) { return plane.height_of(vertex); };
            if (const double gap = height(std::ranges::min(other->vertices, {}, height)); gap > widest) {
                widest = gap;
                best = plane;
            }
        }
    }
    return best;
}

/// Volume over area is a mean thickness, which can be weighed against an excess.
double per_area(const Workpiece& body, const RoughHull& hull) {
    return 1 / std::max(hull.area(), body.snap() * body.snap());
}

} // namespace

std::optional<Cut> split(const Workpiece& body, const Piece& piece) {
    PlaneContest contest(body, piece.few_shards(), {&piece.excess, 1},
                         split_volume_weight * per_area(body, piece.hull));
    contest.enter(candidate_planes(body, piece.few_shards(), piece.hull, piece.excess, planes_for_a_split));
    const std::optional<PlaneContest::Entry>& best = contest.best();
    return best ? std::optional(cut_by(body, piece.shards, best->plane)) : std::nullopt;
}

std::optional<Cut> recut(const Workpiece& body, const Piece& a, const Piece& b) {
    const double worst = std::max(a.excess.distance, b.excess.distance);
    const double before = blend(a.excess.distance, b.excess.distance);
    const Shards both = joined(a.few_shards(), b.few_shards());
    const RoughHull hull = rough_hull(both.points, worst / 20);

    PlaneContest contest(body, both, std::array{a.excess, b.excess}, recut_volume_weight * per_area(body, hull));
    const std::optional<PlaneContest::Entry>& best = contest.best();
    contest.enter(std::array{plane_between(a.hull, b.hull)});
    contest.enter(candidate_planes(body, both, hull, a.excess, planes_for_a_recut));
    if (best && best->excess < worth_nudging * before) {
        contest.polish(nudges);
    }
    if (!best || best->excess >= 0.97 * before) {
        return std::nullopt;
    }
    Cut cut = cut_by(body, a.sketch || b.sketch ? joined(a.shards, b.shards) : both, best->plane);
    const Sides<double> after{cut.pieces[0].excess.distance, cut.pieces[1].excess.distance};
    const bool is_better = std::max(after[0], after[1]) <= worst && blend(after[0], after[1]) < 0.99 * before;
    return is_better ? std::optional(std::move(cut)) : std::nullopt;
}

} // namespace hullscope::decomposition
