// Splits a polygon into triangles by clipping ears (Meisters, "Polygons Have Ears", 1975), with exact tests.
#pragma once

#include "engine/core/progress.hpp"
#include "engine/mesh/appearance.hpp"

#include <span>
#include <vector>

namespace hullscope {

/// Replaces `triangles` with n − 2 triangles, wound as the polygon is, whose indices count its n `corners` from 0.
/// The polygon may be concave, slightly bent, or joined to its holes by bridges. One that crosses itself still gives
/// a disc with the same boundary. About O(n^1.5) at worst for a simple polygon.
void triangulate(std::span<const Vec3> corners, std::vector<Triangle>& triangles, Progress* progress = nullptr);

/// For one of those triangles.
inline TriangleDiagonals diagonals_of(const Triangle& piece, Index corners) {
    const auto skips = [&](Index from, Index to) { return to != (from + 1 == corners ? 0 : from + 1); };
    return {skips(piece[0], piece[1]), skips(piece[1], piece[2]), skips(piece[2], piece[0])};
}

} // namespace hullscope
