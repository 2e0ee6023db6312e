// Finds short closed curves on a surface, in as many homology classes as it can.
#pragma once

#include "engine/mesh/buckets.hpp"
#include "engine/topology/detail/surface.hpp"

#include <limits>

namespace hullscope {

/// A step along an edge, or straight across the two triangles of an edge.
struct Arc {
    Index from;
    Index to;
    Index homology; ///< What it adds to a loop's class, as a number in the table.
    double length;
};

struct Curve {
    Index homology = 0; ///< Its class, as a number in the table.
    double length = 0;
    std::vector<Arc> arcs;
};

class CurveSearch {
public:
    CurveSearch(const Surface& surface, const LoopBasis& basis, ChainTable& table);

    /// Grows shortest paths from `source` out to `radius`. Where two meet in a loop, it is kept if it is the shortest
    /// of its class in `shortest`.
    void search(Index source, double radius, std::map<Index, Curve>& shortest, Progress* progress);

    /// A neighbour of the arc's start on each side of it.
    [[nodiscard]] std::vector<Index> vertices_beside(const Arc& arc) const;

private:
    struct Visit {
        double distance = std::numeric_limits<double>::infinity();
        const Arc* arrival = nullptr;
        Index homology = 0; ///< Of the path from the source.
        Index order = no_index;
    };

    /// The way between the far corners of the edge's two triangles, if it stays in them when they are laid flat.
    [[nodiscard]] std::optional<Arc> shortcut_across(Index edge, const LoopBasis& basis) const;

    /// The arcs from where the paths to the two ends of `closing` part, around and back.
    [[nodiscard]] std::vector<Arc> loop_through(const Arc& closing) const;
    void keep_if_shorter(Index homology, const Arc& closing, std::map<Index, Curve>& shortest) const;

    const Surface& surface_;
    ChainTable& table_;
    Buckets<Arc> arcs_from_;
    std::vector<Visit> visits_;
};

} // namespace hullscope
