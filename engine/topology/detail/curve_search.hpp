// Finds short closed curves on a surface, in as many homology classes as it can.
#pragma once

#include "engine/topology/detail/loop_basis.hpp"

#include <limits>
#include <tuple>

namespace hullscope {

/// A step along an edge, or straight across the two triangles of an edge.
struct Arc {
    Index from;
    Index to;
    std::array<Index, 2> edges; ///< The same way along edges. The second is `no_index` if one will do.
    Fingerprint homology;       ///< Of what it adds to a loop's class.
    double length;
};

struct Curve {
    Chain homology;
    Fingerprint fingerprint = 0;
    double length = 0;
    std::vector<Arc> arcs;
};

/// Equal lengths go by class, so that the order never depends on how curves are stored.
inline bool is_shorter(const Curve* a, const Curve* b) {
    return std::tie(a->length, a->homology) < std::tie(b->length, b->homology);
}

/// The shortest curve that is known of each class.
using Curves = std::unordered_map<Fingerprint, Curve>;

class CurveSearch {
public:
    /// One search looks at no more than about `most_arcs`.
    CurveSearch(const Surface& surface, const LoopBasis& basis, std::size_t most_arcs);

    /// The loops of the basis.
    [[nodiscard]] Curves first_curves() const;

    /// Grows shortest paths from `source` out to `radius`. Where two meet in a loop, it is kept if it is the shortest
    /// of its class in `shortest`.
    void search(Index source, double radius, Curves& shortest, Progress* progress);

    /// A neighbour of the arc's start on each side of it.
    [[nodiscard]] std::vector<Index> vertices_beside(const Arc& arc) const;

private:
    struct Visit {
        double distance = std::numeric_limits<double>::infinity();
        const Arc* arrival = nullptr;
        Fingerprint homology = 0; ///< Of the path from the source.
        Index order = no_index;
    };

    [[nodiscard]] Arc arc_along(Index edge) const;

    /// The way between the far corners of the edge's two triangles, if it stays in them when they are laid flat.
    [[nodiscard]] std::optional<Arc> shortcut_across(Index edge) const;

    /// The arcs from where the paths to the two ends of `closing` part, around and back.
    [[nodiscard]] std::vector<Arc> loop_through(const Arc& closing) const;
    void keep_if_shorter(std::span<const Arc> arcs, Curves& shortest) const;

    const Surface& surface_;
    const LoopBasis& basis_;
    std::size_t most_arcs_;
    Buckets<Arc> arcs_from_;
    std::vector<Visit> visits_;
};

} // namespace hullscope
