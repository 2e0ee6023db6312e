// The scenes of the Collision tab.
#pragma once

#include <array>

namespace hullscope {

enum class DemoKind { shapes, tunnelling, refining };

/// As the command line takes them.
inline constexpr std::array demo_names{"shapes", "tunnelling", "refining"};

} // namespace hullscope
