// Bars that overlap, as an artist builds a fence.
#pragma once

#include "engine/mesh/generate.hpp"

namespace hullscope::testing {

/// `side` × `side` square openings in the XY plane, between bars whose middles are 1 apart, from the origin.
inline Soup grille(int side, double bar_width, double depth) {
    Soup soup;
    const double half = bar_width / 2;
    for (int bar = 0; bar <= side; ++bar) {
        append(soup, make_box({bar - half, -half, 0}, {bar + half, side + half, depth}));
        append(soup, make_box({-half, bar - half, 0.1 * depth}, {side + half, bar + half, 0.9 * depth}));
    }
    return soup;
}

} // namespace hullscope::testing
