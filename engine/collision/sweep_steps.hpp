// A record of what `sweep_and_prune` does at each box. Boxes go by their index.
#pragma once

#include "engine/collision/broad_phase.hpp"

namespace hullscope {

struct SweepTest {
    Index other;
    bool overlaps;
};

struct SweepStep {
    Index box;                    ///< The sweep line stands at the start of its interval.
    std::vector<Index> dropped;   ///< The active boxes whose intervals ended before that.
    std::vector<SweepTest> tests; ///< One for each box that is still active. Then `box` joins them.
};

/// One step for each box, in the order of their starts along `axis`.
std::vector<SweepStep> record_sweep(std::span<const Aabb> boxes, int axis);

} // namespace hullscope
