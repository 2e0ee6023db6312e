// The moves of a decomposition.
#pragma once

#include "engine/decompose/detail/merge_queue.hpp"

namespace hullscope::decomposition {

/// Pieces go by their numbers in the assembly.
struct Change {
    std::vector<Index> removed;
    std::vector<Index> made;
    CuttingPlane plane;
};

class Carver {
public:
    /// `pieces` must outlive this object. `patience` is for all refits and shakes together, in recuts of small pieces.
    /// Its moves throw `Cancelled` once `progress` is.
    Carver(Assembly& pieces, double patience, Progress* progress)
        : pieces_(pieces), merges_(pieces), patience_(patience), progress_(progress) {}

    /// Splits the worst piece that costs more than `enough` and that a plane can part, if there is one.
    std::optional<Change> split_worst(double enough);

    std::optional<Merge> cheapest_merge() { return merges_.cheapest(); }
    Change merge(const Merge& which);

    /// Cuts the worst pieces and their neighbours anew, until none costs more than `enough` or `attempts` are spent.
    void refit(std::size_t attempts, double enough);

    /// Splits a few pieces, merges as many and refits. Returns whether that lowered the worst cost, or else undoes it.
    bool shake(std::size_t splits, double enough);

    /// `earlier` must have been alive since the assembly last settled.
    void go_back_to(std::span<const Index> earlier);

private:
    bool recut_with_a_neighbour(Index number, std::size_t& attempts);
    void spend_on(Index number, double times);
    void heed_cancel() const;

    Assembly& pieces_;
    MergeQueue merges_;
    double patience_;
    Progress* progress_;
    std::set<Index> unsplittable_;
    std::set<Edge> recut_before_;
};

} // namespace hullscope::decomposition
