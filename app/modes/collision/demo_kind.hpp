// The scenes of the Collision tab.
#pragma once

#include <array>

namespace hullscope {

enum class DemoKind { shapes, tunnelling, refining, gjk, sweep };

/// As the command line takes them.
inline constexpr std::array demo_names{"shapes", "tunnelling", "refining", "gjk", "sweep"};

} // namespace hullscope
