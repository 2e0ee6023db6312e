// A basis of a surface's loops, and the homology class of any other loop in it.
#pragma once

#include "engine/mesh/buckets.hpp"
#include "engine/topology/detail/chains.hpp"
#include "engine/topology/detail/surface.hpp"

namespace hullscope {

/// Stands for a class in one word: the exclusive or of a random word for each of its indices. So classes are added and
/// compared in one step at any genus. Two classes have the same fingerprint with a chance of 1 in 2^64.
using Fingerprint = std::uint64_t;

Fingerprint sum_at(std::span<const Index> indices, std::span<const Fingerprint> fingerprints);

/// Loops along edges and dual loops across them, with boundaries capped. A class is the chain of the dual loops that
/// it meets an odd number of times, and that of loop i ends in i. Both sorts keep near their handle, so on a surface
/// of many handles a short loop has a short chain.
class LoopBasis {
public:
    LoopBasis(const Surface& surface, Progress* progress);

    [[nodiscard]] Index size() const { return static_cast<Index>(loops_.size()); }

    /// The edges of each in turn. The first is run through forward.
    [[nodiscard]] const std::vector<std::vector<Index>>& loops() const { return loops_; }

    /// The dual loops that cross an edge.
    [[nodiscard]] std::span<const Index> across(Index edge) const { return across_[edge]; }

    [[nodiscard]] Chain class_of(std::span<const Index> edges) const;

    /// Of each class with a single index.
    [[nodiscard]] std::span<const Fingerprint> fingerprints() const { return fingerprints_; }

    /// Of what an edge adds to a loop's class.
    [[nodiscard]] Fingerprint fingerprint_at(Index edge) const { return edge_prints_[edge]; }

private:
    std::vector<std::vector<Index>> loops_;
    Buckets<> across_;
    std::vector<Fingerprint> fingerprints_;
    std::vector<Fingerprint> edge_prints_;
};

} // namespace hullscope
