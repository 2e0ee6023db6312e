// A tree-cotree decomposition (Eppstein, "Dynamic Generators of Topologically Embedded Graphs", 2003) in the order of a
// sweep over the surface. An edge is left over if it closes a loop of earlier edges and a dual loop of later ones.
// Any such two loops will do, since they meet only in that edge, and the loop misses all later dual loops. So short
// ones are taken instead of those through the trees, which may cross the whole surface.
#include "engine/topology/detail/loop_basis.hpp"

#include "engine/core/progress.hpp"
#include "engine/core/random.hpp"
#include "engine/core/union_find.hpp"
#include "engine/topology/detail/growing_graph.hpp"

#include <algorithm>

namespace hullscope {
namespace {

/// Breadth first: by their later vertex, then by their earlier one.
std::vector<Index> edges_in_sweep_order(const Surface& surface) {
    struct Link {
        Index vertex;
        Index edge;
    };
    const Buckets<Link> links_at(surface.positions.size(), [&](auto put) {
        for (Index side = 0; side < surface.mate.size(); ++side) {
            if (surface.edge_at(side) == side) {
                const auto [a, b] = edge_of(surface.triangles, side);
                put(a, Link{b, side});
                put(b, Link{a, side});
            }
        }
    });
    std::vector<Index> vertices{0};
    std::vector<Index> place(surface.positions.size(), no_index);
    place[0] = 0;
    std::vector<Index> edges;
    std::vector<Link> back;
    for (Index head = 0; head < vertices.size(); ++head) {
        back.clear();
        for (const Link& link : links_at[vertices[head]]) {
            if (place[link.vertex] == no_index) {
                place[link.vertex] = static_cast<Index>(vertices.size());
                vertices.push_back(link.vertex);
            } else if (place[link.vertex] < head) {
                back.push_back(link);
            }
        }
        std::ranges::sort(back, {}, [&](const Link& link) { return std::pair(place[link.vertex], link.edge); });
        std::ranges::transform(back, std::back_inserter(edges), &Link::edge);
    }
    return edges;
}

GrowingGraph graph_of_vertices(const Surface& surface, std::span<const Index> edges) {
    std::vector<Edge> ends;
    ends.reserve(edges.size());
    for (const Index edge : edges) {
        ends.push_back(edge_of(surface.triangles, edge));
    }
    return {surface.positions, std::move(ends)};
}

/// Each boundary loop is capped by one more face.
GrowingGraph graph_of_faces(const Surface& surface, std::span<const Index> edges) {
    UnionFind rims(surface.positions.size());
    for (const Index edge : edges) {
        if (surface.mate[edge] == no_index) {
            rims.join(vertex_at(surface.triangles, edge), vertex_at(surface.triangles, next_side(edge)));
        }
    }
    std::vector<Vec3> places;
    for (Index corner = 0; corner < surface.mate.size(); corner += 3) {
        places.push_back((surface.at(corner) + surface.at(corner + 1) + surface.at(corner + 2)) / 3.0);
    }
    std::unordered_map<Index, Index> caps;
    const auto cap_at = [&](Index side) {
        const Index rim = rims.find(vertex_at(surface.triangles, side));
        const auto [cap, is_new] = caps.try_emplace(rim, static_cast<Index>(places.size()));
        if (is_new) {
            places.push_back(surface.positions[rim]);
        }
        return cap->second;
    };
    std::vector<Edge> ends;
    ends.reserve(edges.size());
    for (const Index edge : edges) {
        ends.push_back({edge / 3, surface.mate[edge] == no_index ? cap_at(edge) : surface.mate[edge] / 3});
    }
    return {std::move(places), std::move(ends)};
}

/// The loop that `graph` closes at `time`, in the surface's own numbers for the `edges` of the graph.
std::vector<Index> loop_at(Index time, GrowingGraph& graph, std::span<const Index> edges, std::size_t most_steps) {
    std::vector<Index> loop = graph.loop_closed_by(time, most_steps);
    std::ranges::transform(loop, loop.begin(), [&](Index edge) { return edges[edge]; });
    return loop;
}

} // namespace

Fingerprint sum_at(std::span<const Index> indices, std::span<const Fingerprint> fingerprints) {
    Fingerprint sum = 0;
    for (const Index index : indices) {
        sum ^= fingerprints[index];
    }
    return sum;
}

LoopBasis::LoopBasis(const Surface& surface, Progress* progress) {
    constexpr const char* stage = "Finding loops";
    report_progress(progress, stage);
    const std::vector<Index> forward = edges_in_sweep_order(surface);
    const std::vector<Index> backward(forward.rbegin(), forward.rend());
    const auto last = static_cast<Index>(forward.size() - 1);
    GrowingGraph vertices = graph_of_vertices(surface, forward);
    report_progress(progress, stage);
    GrowingGraph faces = graph_of_faces(surface, backward);
    std::vector<Index> left_over;
    for (Index time = 0; time <= last; ++time) {
        if (vertices.closes_loop(time) && faces.closes_loop(last - time)) {
            left_over.push_back(time);
        }
    }
    constexpr std::size_t passes = 64; // over the edges: so much work is shared among the loops
    std::vector<std::vector<Index>> dual_loops;
    Random random(1);
    for (const Index time : left_over) {
        report_progress(progress, stage, size() / static_cast<double>(left_over.size()));
        const std::size_t most_steps = 2000 + passes * forward.size() / left_over.size();
        loops_.push_back(loop_at(time, vertices, forward, most_steps));
        dual_loops.push_back(loop_at(last - time, faces, backward, most_steps));
        fingerprints_.push_back(random.bits());
    }
    across_ = Buckets<>(surface.mate.size(), [&](auto put) {
        for (Index loop = 0; loop < size(); ++loop) {
            for (const Index edge : dual_loops[loop]) {
                put(edge, loop);
            }
        }
    });
    edge_prints_.resize(surface.mate.size());
    for (const Index edge : forward) {
        edge_prints_[edge] = sum_at(across(edge), fingerprints_);
    }
}

Chain LoopBasis::class_of(std::span<const Index> edges) const {
    std::vector<Index> met;
    for (const Index edge : edges) {
        met.insert(met.end(), across(edge).begin(), across(edge).end());
    }
    return chain_of(std::move(met));
}

} // namespace hullscope
