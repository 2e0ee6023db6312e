// Triangles whose equal vertices are one. Unlike `weld`, it keeps every triangle, since the bad ones are of interest.
#pragma once

#include "engine/mesh/point_grid.hpp"

#include <span>
#include <unordered_map>

namespace hullscope {

class Progress;

struct PositionHash {
    std::size_t operator()(const Vec3& position) const {
        return static_cast<std::size_t>(hash_position(position) >> 32);
    }
};

using IndexByPosition = std::unordered_map<Vec3, Index, PositionHash>;

struct MergedSurface {
    std::vector<Vec3> vertices; ///< In their first order. Only those that a triangle uses, if there is a triangle.
    std::vector<Triangle> triangles;
};

/// Throws `Error` if a triangle uses a vertex that does not exist, or a coordinate is out of range.
MergedSurface merge_equal_vertices(std::span<const Vec3> vertices, std::span<const Triangle> triangles);

/// The boundary of the convex hull of `vertices`. That of a segment or a point is one triangle that repeats a vertex.
std::vector<Triangle> hull_triangles(std::span<const Vec3> vertices, Progress* progress);

/// The same number for an edge in either direction.
inline std::uint64_t edge_key(Index a, Index b) {
    return a < b ? std::uint64_t{a} << 32 | b : std::uint64_t{b} << 32 | a;
}

} // namespace hullscope
