// How much is going on, which decides how often the window draws.
#pragma once

namespace hullscope {

/// Of several things that go on at once, the greatest counts.
enum class Pace {
    rest,     ///< Nothing changes until there is input.
    progress, ///< Work is under way in the background, or news is about to go.
    motion,   ///< Something in the picture moves.
    stepping, ///< The timeline moves, so no picture lasts long enough to be drawn in full.
};

} // namespace hullscope
