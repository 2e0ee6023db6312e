#include "engine/decompose/detail/merge_queue.hpp"

#include "engine/core/portable_math.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

constexpr std::size_t neighbours = 10;

/// Of two merges with much the same excess, the one that adds less volume leaves more room for later ones.
constexpr double air_weight = 0.05;

} // namespace

void MergeQueue::start_over() {
    proposed_.clear();
    queue_.clear();
}

void MergeQueue::propose_for_new_pieces() {
    proposed_.resize(pieces_.ever_made());
    for (const Index a : pieces_.alive()) {
        if (proposed_[a]) {
            continue;
        }
        proposed_[a] = true;
        for (const Index b : pieces_.neighbours_of(a, pieces_[a].box.center(), neighbours)) {
            const double cost =
                std::max(gap_between(pieces_[a].box, pieces_[b].box) / 4 / pieces_.workpiece_of(a).unit_of_cost(),
                         0.7 * std::max(pieces_.cost_of(a), pieces_.cost_of(b)));
            const Edge pair{std::min(a, b), std::max(a, b)};
            queue_.insert(known_.try_emplace(pair, Merge{cost, cost, pair, Merge::Certainty::at_least}).first->second);
        }
    }
}

Merge MergeQueue::looked_at(const Merge& merge) const {
    const Workpiece& body = pieces_.workpiece_of(merge.pieces[0]);
    const RoughHull& a = pieces_[merge.pieces[0]].hull;
    const RoughHull& b = pieces_[merge.pieces[1]].hull;
    std::vector<Vec3> points = a.vertices;
    points.insert(points.end(), b.vertices.begin(), b.vertices.end());
    if (merge.certainty == Merge::Certainty::estimated) {
        const double cost = body.cost_of(body.measure_excess(rough_hull(points, body.snap())).distance);
        return {merge.rank + cost - merge.cost, cost, merge.pieces, Merge::Certainty::measured};
    }
    const double too_much =
        2 * std::max(std::max(merge.cost, pieces_.worst_cost()) * body.unit_of_cost(), body.negligible());
    const RoughHull hull = rough_hull(points, too_much / 50);
    const double excess = body.estimate_excess(hull, too_much / 4, too_much).distance;
    const double cost = body.cost_of(excess);
    const double air = portable::pow(std::max(0.0, hull.volume - a.volume - b.volume), 1.0 / 3) / body.unit_of_cost();
    return {cost + air * (cost > 0 ? air_weight : 1e-4), cost, merge.pieces,
            excess < too_much ? Merge::Certainty::estimated : Merge::Certainty::at_least};
}

std::optional<Merge> MergeQueue::cheapest() {
    for (int pass = 0; pass < 2; ++pass) { // the last few may have lost sight of each other
        propose_for_new_pieces();
        while (!queue_.empty()) {
            const Merge first = *queue_.begin();
            const bool stands = pieces_.is_alive(first.pieces[0]) && pieces_.is_alive(first.pieces[1]);
            if (stands && first.certainty == Merge::Certainty::measured) {
                return first;
            }
            queue_.erase(queue_.begin());
            if (stands) {
                queue_.insert(known_[first.pieces] = looked_at(first));
            }
        }
        start_over();
    }
    return std::nullopt;
}

} // namespace hullscope::decomposition
