// The searches for a good plane.
#pragma once

#include "engine/decompose/detail/workpiece.hpp"

namespace hullscope::decomposition {

struct Cut {
    CuttingPlane plane;
    Sides<Piece> pieces;
};

/// The cut that does most for a piece which may be cut further. None if no plane parts it.
std::optional<Cut> split(const Workpiece& body, const Piece& piece);

/// Joins two pieces and cuts them anew, if that lowers their excess.
std::optional<Cut> recut(const Workpiece& body, const Piece& a, const Piece& b);

} // namespace hullscope::decomposition
