// A wall with a doorway, in one piece.
#pragma once

#include <string_view>

namespace hullscope::testing {

/// 4 m wide, 3 m high and 0.4 m thick, so its diagonal is 5.016 m. The opening is 1 m wide and 2 m high: one hull
/// stands 0.5 m off the mesh in its middle, and three boxes fit exactly.
inline constexpr std::string_view doorway_obj =
    "v -2 0 0.2\nv -0.5 0 0.2\nv -0.5 2 0.2\nv 0.5 2 0.2\nv 0.5 0 0.2\nv 2 0 0.2\nv 2 3 0.2\nv -2 3 0.2\n"
    "v -2 0 -0.2\nv -0.5 0 -0.2\nv -0.5 2 -0.2\nv 0.5 2 -0.2\nv 0.5 0 -0.2\nv 2 0 -0.2\nv 2 3 -0.2\nv -2 3 -0.2\n"
    "f 1 2 3 8\nf 3 4 7 8\nf 4 5 6 7\nf 16 11 10 9\nf 16 15 12 11\nf 15 14 13 12\n"
    "f 2 1 9 10\nf 3 2 10 11\nf 4 3 11 12\nf 5 4 12 13\nf 6 5 13 14\nf 7 6 14 15\nf 8 7 15 16\nf 1 8 16 9\n";

} // namespace hullscope::testing
