// The Hull tab's rows for a run that may go wrong: a replay, or ours in float32.
#pragma once

#include "app/modes/mode.hpp"

namespace hullscope {

/// Its faults and slips, the ways to them, and the tolerance.
void verdict_rows(Ui& ui, const ModeContext& context);

/// The choice of arithmetic, and what float32 does about rounding.
void arithmetic_controls(Ui& ui, const ModeContext& context);

} // namespace hullscope
