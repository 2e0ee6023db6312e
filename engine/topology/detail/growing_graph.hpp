// The loops that close in a graph as its edges are added.
#pragma once

#include "engine/mesh/buckets.hpp"
#include "engine/mesh/mesh.hpp"

#include <limits>

namespace hullscope {

/// A connected graph in space. Its edges are numbered in the order in which they are added.
class GrowingGraph {
public:
    GrowingGraph(std::vector<Vec3> positions, std::vector<Edge> ends);

    /// Whether earlier edges already join its ends.
    [[nodiscard]] bool closes_loop(Index edge) const { return !in_tree_[edge]; }

    /// `edge`, and then earlier edges that lead from its second end to its first. The way is the shortest, if a search
    /// from either end finds it within `most_steps` edges and a part of a common reserve. Else it is that through the
    /// spanning tree.
    std::vector<Index> loop_closed_by(Index edge, std::size_t most_steps);

private:
    struct Branch {
        Index edge = no_index; ///< Toward the root.
        Index depth = 0;
    };

    struct Visit {
        double distance = std::numeric_limits<double>::infinity();
        Index arrival = no_index;
        bool settled = false;
    };

    [[nodiscard]] Index beyond(Index edge, Index node) const { return ends_[edge][0] ^ ends_[edge][1] ^ node; }
    [[nodiscard]] std::vector<Index> way_in_tree(Index from, Index to) const;

    /// Along edges before `limit`. It is empty if the search gives up.
    std::vector<Index> shortest_way(Index from, Index to, Index limit, std::size_t most_steps);

    std::vector<Vec3> positions_;
    std::vector<Edge> ends_;
    Buckets<> edges_at_; ///< Ascending.
    std::vector<bool> in_tree_;
    std::vector<Branch> branches_;
    std::vector<Visit> visits_;
    std::size_t spare_steps_; ///< The reserve, for the few loops that are much longer than the rest.
};

} // namespace hullscope
