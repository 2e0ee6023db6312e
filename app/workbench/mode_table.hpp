// The modes that the program has.
#pragma once

#include "app/modes/mode_kind.hpp"

namespace hullscope {

/// In the order of their tabs.
std::span<const ModeKind> mode_kinds();

} // namespace hullscope
