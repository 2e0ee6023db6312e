// Finds the triangles that a segment may meet, or that may be nearest to a point.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <span>
#include <vector>

namespace hullscope {

class Progress;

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
        each_where([&](const Node& node) { return may_meet(node, p, q) && !is_hub(node, p) && !is_hub(node, q); },
                   visit);
    }

    /// The same, but it leaves none out.
    template <class Visit>
    void each_along(const Vec3& p, const Vec3& q, Visit visit) const {
        each_where([&](const Node& node) { return may_meet(node, p, q); }, visit);
    }

    /// Calls `visit(triangle)` for each that may be nearer to `point` than the best so far. `visit` keeps `least`, the
    /// square of that distance, up to date.
    template <class Visit>
    void each_nearer(const Vec3& point, const double& least, const Visit& visit) const {
        each_nearer_below(0, point, least, visit);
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
    static bool may_meet(const Node& node, const Vec3& p, const Vec3& q);

    [[nodiscard]] bool is_hub(const Node& node, const Vec3& point) const {
        return node.hub != no_index && positions_[node.hub] == point;
    }

    static double squared_distance(const Node& node, const Vec3& point) {
        const Vec3 along{dot(node.axes[0], point), dot(node.axes[1], point), dot(node.axes[2], point)};
        const Vec3 gap = along - clamp(along, node.box.min, node.box.max);
        return dot(gap, gap);
    }

    void each_where(const auto& enters, const auto& visit) const {
        for (Index index = 0; index < nodes_.size();) {
            const Node& node = nodes_[index];
            if (!enters(node)) {
                index = node.after;
            } else if (++index == node.after) {
                for (const Index triangle : order().subspan(node.first, node.count)) {
                    visit(triangle);
                }
            }
        }
    }

    void each_nearer_below(Index index, const Vec3& point, const double& least, const auto& visit) const {
        if (const Node& node = nodes_[index]; node.after == index + 1) {
            for (const Index triangle : order().subspan(node.first, node.count)) {
                visit(triangle);
            }
            return;
        }
        const std::array children{index + 1, nodes_[index + 1].after};
        const std::array gaps{squared_distance(nodes_[children[0]], point),
                              squared_distance(nodes_[children[1]], point)};
        const int nearer = gaps[1] < gaps[0] ? 1 : 0;
        for (const int child : {nearer, 1 - nearer}) {
            if (gaps[child] < least) {
                each_nearer_below(children[child], point, least, visit);
            }
        }
    }

    std::span<const Vec3> positions_;
    double margin_ = 0; ///< More than any rounding error.
    std::vector<Node> nodes_;
    std::vector<Index> order_;
};

} // namespace hullscope
