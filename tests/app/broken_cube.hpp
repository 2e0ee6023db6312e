// Some points, a hull of them and a log of steps, each with a fault that can be worked out by hand.
#pragma once

#include <string_view>

namespace hullscope::testing {

/// The unit cube's corners, with x, y and z as the bits of their index. Point 8 is 0.25 above it, and 9 is inside.
inline constexpr std::string_view cube_and_spike =
    "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n0.5 0.5 1.25\n0.25 0.5 0.5\n";

inline constexpr std::string_view cube_obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nv 0 0 1\nv 1 0 1\nv 0 1 1\nv 1 1 1\n"
                                             "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";

/// In step 3, point 7 sees the faces (1, 3, 4) and (3, 2, 4), each from 1/√2, and only the first is removed.
inline constexpr std::string_view log_that_keeps_a_face = R"({"created": [[0, 2, 1], [0, 1, 4], [1, 2, 4], [2, 0, 4]]}
{"eye": 3, "removed": [[1, 2, 4], [0, 2, 1]], "created": [[0, 2, 3], [1, 0, 3], [1, 3, 4], [3, 2, 4]]}
{"eye": 7, "removed": [[1, 3, 4]], "created": [[1, 3, 7], [3, 4, 7], [4, 1, 7]]}
)";

} // namespace hullscope::testing
