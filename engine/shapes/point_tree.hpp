// Finds the points that lie in a box, or the nearest to a place.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <vector>

namespace hullscope {

/// A k-d tree with no nodes: the middle of each range splits it.
class PointTree {
public:
    explicit PointTree(std::span<const Vec3> points);

    /// Replaces `found` with the indices of those in the box or on it.
    void find(const Aabb& box, std::vector<Index>& found) const;

    /// The nearest of those within `reach`, or `no_index`.
    [[nodiscard]] Index nearest(const Vec3& place, double reach = std::numeric_limits<double>::infinity()) const;

private:
    struct Entry {
        Vec3 position;
        Index index;
        int axis = 0; ///< Along which it splits its range.
    };

    struct Best {
        Index index;
        double squared_distance;
    };

    static void build(std::span<Entry> range);
    static void search(std::span<const Entry> range, const Aabb& box, std::vector<Index>& found);
    static void approach(std::span<const Entry> range, const Vec3& place, Vec3 gap, Best& best);

    std::vector<Entry> entries_;
    Aabb bounds_;
};

inline bool contains(const Aabb& box, const Vec3& point) {
    return all(lessThanEqual(box.min, point)) && all(lessThanEqual(point, box.max));
}

} // namespace hullscope
