// Which two pieces to merge next.
#pragma once

#include "engine/decompose/detail/assembly.hpp"

#include <map>
#include <set>

namespace hullscope::decomposition {

struct Merge {
    enum class Certainty { at_least, estimated, measured };

    double rank; ///< Its cost, and a little for the air that it takes in.
    double cost;
    Edge pieces;
    Certainty certainty;

    auto operator<=>(const Merge&) const = default;
};

/// It looks more closely at a pair only when that comes to the front.
class MergeQueue {
public:
    /// `pieces` must outlive this object.
    explicit MergeQueue(const Assembly& pieces) : pieces_(pieces) {}

    /// None if each body is one piece.
    std::optional<Merge> cheapest();

    /// Call it when pieces that were replaced come back.
    void start_over();

private:
    void propose_for_new_pieces();
    [[nodiscard]] Merge looked_at(const Merge& merge) const;

    const Assembly& pieces_;
    std::vector<bool> proposed_; ///< By piece.
    std::set<Merge> queue_;
    std::map<Edge, Merge> known_;
};

} // namespace hullscope::decomposition
