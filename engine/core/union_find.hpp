// Disjoint sets of indices.
#pragma once

#include "engine/core/vec.hpp"

#include <numeric>
#include <vector>

namespace hullscope {

/// Each set is named by its smallest member, so the names do not depend on the order of the joins.
class UnionFind {
public:
    explicit UnionFind(std::size_t count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), Index{0}); }

    Index find(Index member) {
        while (parent_[member] != member) {
            member = parent_[member] = parent_[parent_[member]];
        }
        return member;
    }

    /// Returns whether the two were in different sets.
    bool join(Index a, Index b) {
        a = find(a);
        b = find(b);
        parent_[a < b ? b : a] = a < b ? a : b;
        return a != b;
    }

private:
    std::vector<Index> parent_;
};

} // namespace hullscope
