// Finds the points that lie in a box.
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

private:
    struct Entry {
        Vec3 position;
        Index index;
        int axis = 0; ///< Along which it splits its range.
    };

    static void build(std::span<Entry> range);
    static void search(std::span<const Entry> range, const Aabb& box, std::vector<Index>& found);

    std::vector<Entry> entries_;
    Aabb bounds_;
};

inline bool contains(const Aabb& box, const Vec3& point) {
    return all(lessThanEqual(box.min, point)) && all(lessThanEqual(point, box.max));
}

} // namespace hullscope
