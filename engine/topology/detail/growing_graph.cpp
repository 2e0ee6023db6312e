#include "engine/topology/detail/growing_graph.hpp"

#include "engine/core/union_find.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace hullscope {

GrowingGraph::GrowingGraph(std::vector<Vec3> positions, std::vector<Edge> ends)
    : positions_(std::move(positions)), ends_(std::move(ends)), branches_(positions_.size()),
      visits_(positions_.size()), spare_steps_(32 * ends_.size()) {
    edges_at_ = Buckets<>(positions_.size(), [&](auto put) {
        for (Index edge = 0; edge < ends_.size(); ++edge) {
            put(ends_[edge][0], edge);
            put(ends_[edge][1], edge);
        }
    });
    UnionFind joined(positions_.size());
    for (const auto& [a, b] : ends_) {
        in_tree_.push_back(joined.join(a, b));
    }
    std::vector<Index> nodes{0};
    for (std::size_t head = 0; head < nodes.size(); ++head) {
        const Index node = nodes[head];
        for (const Index edge : edges_at_[node]) {
            if (in_tree_[edge] && edge != branches_[node].edge) {
                branches_[nodes.emplace_back(beyond(edge, node))] = {edge, branches_[node].depth + 1};
            }
        }
    }
}

std::vector<Index> GrowingGraph::loop_closed_by(Index edge, std::size_t most_steps) {
    // One end may be at the tip of a bar, from which the way is plain, and the other at a crossing of many.
    const auto [first, second] = ends_[edge];
    std::vector<Index> loop = shortest_way(second, first, edge, most_steps);
    if (loop.empty()) {
        loop = shortest_way(first, second, edge, most_steps);
        std::ranges::reverse(loop);
    }
    if (loop.empty()) {
        loop = way_in_tree(second, first);
    }
    loop.insert(loop.begin(), edge);
    return loop;
}

std::vector<Index> GrowingGraph::way_in_tree(Index from, Index to) const {
    std::vector<Index> up;
    std::vector<Index> down;
    while (from != to) {
        if (branches_[from].depth > branches_[to].depth) {
            from = beyond(up.emplace_back(branches_[from].edge), from);
        } else {
            to = beyond(down.emplace_back(branches_[to].edge), to);
        }
    }
    up.insert(up.end(), down.rbegin(), down.rend());
    return up;
}

/// A* search, with the straight distance as its estimate.
std::vector<Index> GrowingGraph::shortest_way(Index from, Index to, Index limit, std::size_t most_steps) {
    using Waiting = std::pair<double, Index>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    std::vector<Index> reached{from};
    visits_[from].distance = 0;
    waiting.emplace(0, from);
    const std::size_t allowed = most_steps + spare_steps_ / 16;
    std::size_t steps = 0;
    while (!visits_[to].settled && !waiting.empty() && steps < allowed) {
        const Index node = waiting.top().second;
        waiting.pop();
        if (std::exchange(visits_[node].settled, true)) {
            continue;
        }
        for (const Index edge : edges_at_[node]) {
            if (edge >= limit || steps == allowed) {
                break;
            }
            ++steps;
            const Index other = beyond(edge, node);
            const double reach = visits_[node].distance + distance(positions_[node], positions_[other]);
            if (!visits_[other].settled && reach < visits_[other].distance) {
                visits_[other] = {reach, edge};
                waiting.emplace(reach + distance(positions_[other], positions_[to]), other);
                reached.push_back(other);
            }
        }
    }
    spare_steps_ -= std::max(steps, most_steps) - most_steps;
    std::vector<Index> way;
    for (Index node = to; visits_[node].arrival != no_index;) {
        node = beyond(way.emplace_back(visits_[node].arrival), node);
    }
    std::ranges::reverse(way);
    for (const Index node : reached) {
        visits_[node] = {};
    }
    return way;
}

} // namespace hullscope
