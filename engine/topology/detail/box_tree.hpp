// Finds which of many boxes overlap another.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <algorithm>
#include <vector>

namespace hullscope {

class BoxTree {
public:
    struct Item {
        Aabb box;
        Index id;
    };

    explicit BoxTree(std::vector<Item> items) : items_(std::move(items)) { build(1, items_); }

    /// Calls `visit(id)` for every box that overlaps or touches `box`.
    template <class Visit>
    void each_overlap(const Aabb& box, Visit visit) const {
        search(1, items_, box, visit);
    }

private:
    static constexpr std::size_t leaf_size = 4;

    static bool overlap(const Aabb& a, const Aabb& b) {
        return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
               a.min.z <= b.max.z && b.min.z <= a.max.z;
    }

    /// Node n has the children 2n and 2n + 1, which hold the two halves of its items.
    void build(std::size_t node, std::span<Item> items) {
        Aabb box;
        for (const Item& item : items) {
            box = {glm::min(box.min, item.box.min), glm::max(box.max, item.box.max)};
        }
        nodes_.resize(std::max(nodes_.size(), node + 1));
        nodes_[node] = box;
        if (items.size() > leaf_size) {
            const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return box.size()[k]; });
            std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {},
                                     [&](const Item& item) { return item.box.min[axis] + item.box.max[axis]; });
            build(2 * node, items.first(items.size() / 2));
            build(2 * node + 1, items.subspan(items.size() / 2));
        }
    }

    template <class Visit>
    void search(std::size_t node, std::span<const Item> items, const Aabb& box, Visit& visit) const {
        if (!overlap(nodes_[node], box)) {
            return;
        }
        if (items.size() > leaf_size) {
            search(2 * node, items.first(items.size() / 2), box, visit);
            search(2 * node + 1, items.subspan(items.size() / 2), box, visit);
            return;
        }
        for (const Item& item : items) {
            if (overlap(item.box, box)) {
                visit(item.id);
            }
        }
    }

    std::vector<Item> items_;
    std::vector<Aabb> nodes_;
};

} // namespace hullscope
