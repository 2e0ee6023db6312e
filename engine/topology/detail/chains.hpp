// Sparse linear algebra over Z/2.
#pragma once

#include "engine/core/vec.hpp"

#include <map>
#include <unordered_map>
#include <vector>

namespace hullscope {

/// A vector over Z/2: the ascending indices of its ones.
using Chain = std::vector<Index>;

Chain chain_sum(const Chain& a, const Chain& b);

/// The indices that occur an odd number of times.
Chain chain_of(std::vector<Index> indices);

/// Independent chains in echelon form.
class Basis {
public:
    /// Adds members of the basis to `chain` until its last index is one that no member ends in.
    [[nodiscard]] Chain reduced(Chain chain) const;

    /// Returns whether `chain` was independent of those before it.
    bool add(Chain chain);

    [[nodiscard]] std::size_t rank() const { return by_last_.size(); }

private:
    std::unordered_map<Index, Chain> by_last_;
};

/// Gives each distinct chain a number, so that a graph can carry one on every edge. The empty chain is number 0.
class ChainTable {
public:
    ChainTable() { number({}); }
    ChainTable(const ChainTable&) = delete;
    ChainTable& operator=(const ChainTable&) = delete;

    Index number(Chain chain);

    Index sum(Index a, Index b) { return a == 0 || b == 0 || a == b ? a ^ b : distinct_sum(a, b); }

    const Chain& operator[](Index number) const { return *chains_[number]; }

private:
    Index distinct_sum(Index a, Index b);

    std::map<Chain, Index> numbers_;
    std::vector<const Chain*> chains_;
    std::unordered_map<std::uint64_t, Index> sums_;
};

} // namespace hullscope
