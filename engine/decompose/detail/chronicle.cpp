#include "engine/decompose/detail/chronicle.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

constexpr std::size_t points_of_an_earlier_hull = 2000;

} // namespace

PieceHull Chronicle::drawn_from(Index piece, std::size_t most_points) const {
    const RoughHull& rough = pieces_[piece].hull;
    PieceHull hull{rough.vertices, rough.triangles, pieces_[piece].excess, pieces_.body_of(piece), rough.vertices};
    const std::vector<Vec3>& all = pieces_[piece].shards.points;
    for (std::size_t point = 0; point < all.size(); point += all.size() / most_points + 1) {
        hull.points.push_back(all[point]);
    }
    // A face across an opening would lie on the solid's very boundary, so it is put just inside.
    const Workpiece& body = pieces_.workpiece_of(piece);
    for (const CuttingPlane& lid : body.lids_of(rough)) {
        const auto pull_in = [&](Vec3& point) {
            point -= lid.normal * std::max(0.0, lid.height_of(point) + 2 * body.snap());
        };
        std::ranges::for_each(hull.vertices, pull_in);
        std::ranges::for_each(hull.points, pull_in);
    }
    return hull;
}

Index Chronicle::hull_of(Index piece) {
    hulls_.resize(pieces_.ever_made(), no_index);
    if (hulls_[piece] == no_index) {
        hulls_[piece] = static_cast<Index>(result_.hulls.size());
        result_.hulls.push_back(drawn_from(piece, points_of_an_earlier_hull));
    }
    return hulls_[piece];
}

void Chronicle::take_stock(DecompositionStep& step) {
    step.alive.resize(pieces_.alive().size());
    std::ranges::transform(pieces_.alive(), step.alive.begin(), [&](Index piece) { return hull_of(piece); });
    step.refitted = std::ranges::count_if(step.alive, [&](Index hull) { return hull >= first_refitted_; });
    if (const Index worst = pieces_.worst(); figures_ == Figures::exact && measured_exactly_.insert(worst).second) {
        result_.hulls[hulls_[worst]].excess = pieces_.workpiece_of(worst).exact_excess(pieces_[worst]);
    }
    const auto excess = [&](Index hull) { return result_.hulls[hull].excess.distance; };
    step.worst = result_.hulls[std::ranges::max(step.alive, {}, excess)].excess;
}

void Chronicle::record(DecompositionStep::Kind kind, const Change& change) {
    DecompositionStep& step = result_.steps.emplace_back(DecompositionStep{.kind = kind, .plane = change.plane});
    const auto hull = [&](Index piece) { return hull_of(piece); };
    std::ranges::transform(change.removed, std::back_inserter(step.removed), hull);
    std::ranges::transform(change.made, std::back_inserter(step.made), hull);
    first_refitted_ = static_cast<Index>(result_.hulls.size());
    take_stock(step);
}

Decomposition Chronicle::finish() {
    take_stock(result_.steps.back());
    for (const Index piece : pieces_.alive()) {
        result_.hulls[hulls_[piece]].points = drawn_from(piece, no_index).points;
    }
    return std::move(result_);
}

} // namespace hullscope::decomposition
