// Some of a mesh's surface, as the convex polygons that planes have left of its triangles.
#pragma once

#include "engine/decompose/decompose.hpp"

namespace hullscope::decomposition {

/// What is left of one triangle. With two corners and no triangle it is a strut: a line through the solid, which keeps
/// the hulls from leaving a hollow between them.
struct Shard {
    Index triangle;
    Index first; ///< Among the corners.
    Index count;
};

struct Shards {
    std::vector<Vec3> points;
    std::vector<Index> corners;
    std::vector<Shard> shards; ///< At most one for each triangle, in their order, and then the struts.

    [[nodiscard]] std::span<const Index> corners_of(const Shard& shard) const {
        return std::span(corners).subspan(shard.first, shard.count);
    }

    /// Square to it, and as long as its area.
    [[nodiscard]] Vec3 area_of(const Shard& shard) const;

    void add(Index triangle, std::span<const Index> polygon);
};

/// Behind a plane, and in front of it.
template <class Item>
using Sides = std::array<Item, 2>;

/// A corner within `snap` of the plane is on it. A shard that lies in the plane goes with the solid behind it.
Sides<Shards> cut(const Shards& whole, const CuttingPlane& plane, double snap);

/// The points of what `cut` gives, some of them twice. None if a side gets nothing of the surface.
std::optional<Sides<std::vector<Vec3>>> points_of_cut(const Shards& whole, const CuttingPlane& plane, double snap);

/// Two shards of one triangle become their convex hull, so that cutting and joining do not make ever more.
Shards joined(const Shards& a, const Shards& b);

Shards without_struts(Shards all);

/// The large ones, and of the small ones one in each cube of that side.
Shards sketch_of(const Shards& all, double spacing);

} // namespace hullscope::decomposition
