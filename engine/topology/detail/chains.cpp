#include "engine/topology/detail/chains.hpp"

#include <algorithm>

namespace hullscope {

Chain chain_sum(const Chain& a, const Chain& b) {
    Chain sum(a.size() + b.size());
    sum.erase(std::ranges::set_symmetric_difference(a, b, sum.begin()).out, sum.end());
    return sum;
}

Chain chain_of(std::vector<Index> indices) {
    std::ranges::sort(indices);
    Chain chain;
    for (const Index index : indices) {
        if (!chain.empty() && chain.back() == index) {
            chain.pop_back();
        } else {
            chain.push_back(index);
        }
    }
    return chain;
}

Chain Basis::reduced(Chain chain) const {
    while (!chain.empty()) {
        const auto member = by_last_.find(chain.back());
        if (member == by_last_.end()) {
            break;
        }
        chain = chain_sum(chain, member->second);
    }
    return chain;
}

bool Basis::add(Chain chain) {
    chain = reduced(std::move(chain));
    if (chain.empty()) {
        return false;
    }
    const Index last = chain.back();
    by_last_.emplace(last, std::move(chain));
    return true;
}

Index ChainTable::number(Chain chain) {
    const auto [entry, is_new] = numbers_.try_emplace(std::move(chain), static_cast<Index>(chains_.size()));
    if (is_new) {
        chains_.push_back(&entry->first);
    }
    return entry->second;
}

Index ChainTable::distinct_sum(Index a, Index b) {
    const auto [entry, is_new] = sums_.try_emplace(std::uint64_t{std::min(a, b)} << 32 | std::max(a, b), 0);
    if (is_new) {
        entry->second = number(chain_sum(*chains_[a], *chains_[b]));
    }
    return entry->second;
}

} // namespace hullscope
