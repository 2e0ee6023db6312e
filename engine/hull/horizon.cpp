#include "engine/hull/horizon.hpp"

#include <algorithm>
#include <set>

namespace hullscope {

std::vector<Edge> rim_of(std::span<const Triangle> faces) {
    std::vector<Edge> all;
    for (const Triangle& face : faces) {
        std::ranges::copy(edges_of(face), std::back_inserter(all));
    }
    std::ranges::sort(all);
    std::set<Edge> left;
    std::ranges::copy_if(all, std::inserter(left, left.end()),
                         [&](const Edge& edge) { return !std::ranges::binary_search(all, reversed(edge)); });
    std::vector<Edge> rim;
    for (auto next = left.begin(); !left.empty();) {
        rim.push_back(left.extract(next).value());
        next = left.lower_bound({rim.back()[1], 0});
        next = next != left.end() && (*next)[0] == rim.back()[1] ? next : left.begin();
    }
    return rim;
}

std::vector<Edge> horizon_in(const HullHistory& history, Index step) {
    std::vector<Triangle> removed;
    for (const FaceId id : history.seen_in(step)) {
        removed.push_back(history.faces()[id].corners);
    }
    return rim_of(removed);
}

bool is_one_loop(std::span<const Edge> rim) {
    std::set<Index> passed;
    for (std::size_t i = 0; i < rim.size(); ++i) {
        if (rim[i][1] != rim[(i + 1) % rim.size()][0] || !passed.insert(rim[i][0]).second) {
            return false;
        }
    }
    return !rim.empty();
}

} // namespace hullscope
