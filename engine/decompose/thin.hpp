// Fewer vertices for a piece's hull.
#pragma once

#include "engine/decompose/decompose.hpp"

namespace hullscope {

/// Few of its vertices, whose hull leaves none much more than `slack` outside and keeps its large faces flat. None if
/// that takes more than the piece's own hull has.
std::optional<std::vector<Vec3>> corners_worth_keeping(const PieceHull& piece, double slack);

} // namespace hullscope
