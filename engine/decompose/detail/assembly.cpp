#include "engine/decompose/detail/assembly.hpp"

#include <algorithm>

namespace hullscope::decomposition {

double gap_between(const Aabb& a, const Aabb& b) {
    return length(max(Vec3(0), max(a.min - b.max, b.min - a.max)));
}

Index Assembly::make(Index body, Piece piece) {
    const double cost = bodies_[body].cost_of(piece.excess.distance);
    members_.push_back({std::move(piece), body, cost});
    return unsettled_.emplace_back(static_cast<Index>(members_.size() - 1));
}

void Assembly::replace(std::span<const Index> old_pieces, std::span<const Index> new_pieces) {
    for (const Index number : old_pieces) {
        members_[number].is_alive = false;
        unsettled_.push_back(number);
    }
    std::erase_if(alive_, [&](Index number) { return !is_alive(number); });
    for (const Index number : new_pieces) {
        members_[alive_.emplace_back(number)].is_alive = true;
    }
}

void Assembly::settle() {
    for (const Index number : unsettled_) {
        if (!is_alive(number)) {
            members_[number].piece = {};
        }
    }
    unsettled_.clear();
}

Index Assembly::worst() const {
    return std::ranges::max(alive_, {},
                            [&](Index number) { return std::pair(cost_of(number), (*this)[number].excess.distance); });
}

std::vector<Index> Assembly::neighbours_of(Index number, const Vec3& place, std::size_t most) const {
    const Aabb& own = (*this)[number].box;
    std::vector<std::pair<double, Index>> ranked;
    for (const Index other : alive_) {
        if (other != number && body_of(other) == body_of(number)) {
            const Aabb& box = (*this)[other].box;
            ranked.emplace_back(4 * gap_between(own, box) + gap_between({place, place}, box) +
                                    distance(place, box.center()) / 4,
                                other);
        }
    }
    std::vector<Index> nearest(std::min(most, ranked.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(nearest));
    std::ranges::transform(std::span(ranked).first(nearest.size()), nearest.begin(),
                           [](const auto& entry) { return entry.second; });
    return nearest;
}

} // namespace hullscope::decomposition
