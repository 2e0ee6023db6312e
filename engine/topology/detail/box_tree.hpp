// Finds the triangles that a segment may meet.
#pragma once

#include "engine/mesh/mesh.hpp"
#include "engine/shapes/bounds.hpp"

#include <span>
#include <vector>

namespace hullscope {

/// Its boxes turn with the triangles, because upright boxes around a bundle of slanting slivers all overlap.
class BoxTree {
public:
    /// There must be a triangle. One that repeats a vertex is a segment. `positions` must outlive this object.
    BoxTree(std::span<const Vec3> positions, std::span<const Triangle> triangles, Progress* progress);

    /// All triangles, with neighbours together.
    [[nodiscard]] std::span<const Index> order() const { return order_; }

    /// Calls `visit(triangle)` for each that the segment meets, and for a few near it. Those with a corner at `p` or
    /// `q` may be left out. Rounding loses none, if the segment is within the bounds of `positions`.
    template <class Visit>
    void each_near(const Vec3& p, const Vec3& q, Visit visit) const {
        for (Index index = 0; index < nodes_.size();) {
            const Node& node = nodes_[index];
            if (!may_meet(node, p, q)) {
                index = node.after;
            } else if (++index == node.after) {
                for (const Index triangle : order().subspan(node.first, node.count)) {
                    visit(triangle);
                }
            }
        }
    }

private:
    using Axes = std::array<Vec3, 3>;

    /// Its descendants follow it.
    struct Node {
        Axes axes;
        Aabb box;    ///< Along the axes.
        Index hub;   ///< A vertex of all its triangles, as in a fan, or `no_index`.
        Index first; ///< In `order_`.
        Index count;
        Index after; ///< The next node that is no descendant.
    };

    struct Item;

    void build(std::span<Item> items, const Axes& inherited, int depth, Progress* progress);
    [[nodiscard]] Aabb box_around(std::span<const Item> items, const Axes& axes) const;
    [[nodiscard]] bool may_meet(const Node& node, const Vec3& p, const Vec3& q) const;

    std::span<const Vec3> positions_;
    double margin_ = 0; ///< More than any rounding error.
    std::vector<Node> nodes_;
    std::vector<Index> order_;
};

} // namespace hullscope
