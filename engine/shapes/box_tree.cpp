#include "engine/shapes/box_tree.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>

namespace hullscope {
namespace {

constexpr std::size_t leaf_size = 8;
constexpr int most_uneven_splits = 64;
constexpr std::array upright{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};

Vec3 along(const std::array<Vec3, 3>& axes, const Vec3& point) {
    return {dot(axes[0], point), dot(axes[1], point), dot(axes[2], point)};
}

/// Along the triangle's longest side, across it, and along its normal.
std::array<Vec3, 3> axes_of(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 x = normalize(std::ranges::max({b - a, c - b, a - c}, {}, [](const Vec3& v) { return dot(v, v); }));
    const Vec3 normal = cross(b - a, c - a);
    const Vec3 y = normalize(cross(normal == Vec3{0} ? upright[2] : normal, x));
    // Distances are measured along them, so they must be orthonormal, which a sliver's may not be.
    const double error = std::abs(dot(x, y)) + std::abs(dot(x, x) - 1) + std::abs(dot(y, y) - 1);
    return error < 1e-14 ? std::array{x, y, cross(x, y)} : upright;
}

double half_area(const Aabb& box) {
    const Vec3 size = box.size();
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

} // namespace

struct BoxTree::Item {
    Vec3 center;
    Triangle corners;
    Index triangle;
};

BoxTree::BoxTree(std::span<const Vec3> positions, std::span<const Triangle> triangles, Progress* progress)
    : positions_(positions) {
    const Aabb all = bounding_box(positions);
    const Vec3 reach = glm::max(-all.min, all.max);
    margin_ = 1e-13 * (reach.x + reach.y + reach.z);
    std::vector<Item> items;
    items.reserve(triangles.size());
    for (const Triangle& corners : triangles) {
        const auto [a, b, c] = corners;
        items.push_back(
            {(positions[a] + positions[b] + positions[c]) / 3.0, corners, static_cast<Index>(items.size())});
    }
    build(items, upright, 0, progress);
}

void BoxTree::build(std::span<Item> items, const Axes& inherited, int depth, Progress* progress) {
    if (progress != nullptr) {
        progress->report(progress->stage(), progress->fraction());
    }
    const Triangle sample = items[items.size() / 2].corners;
    Node node{.axes = inherited,
              .box = box_around(items, inherited),
              .hub = no_index,
              .first = static_cast<Index>(order_.size()),
              .count = static_cast<Index>(items.size()),
              .after = no_index};
    const Axes own = axes_of(positions_[sample[0]], positions_[sample[1]], positions_[sample[2]]);
    if (const Aabb box = box_around(items, own); half_area(box) < half_area(node.box)) {
        node.axes = own;
        node.box = box;
    }
    for (const Index vertex : sample) {
        if (std::ranges::all_of(items,
                                [&](const Item& item) { return std::ranges::count(item.corners, vertex) > 0; })) {
            node.hub = vertex;
        }
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);
    if (items.size() <= leaf_size) {
        std::ranges::transform(items, std::back_inserter(order_), &Item::triangle);
    } else {
        // A cut in the middle of space keeps bundles whole, where one at the median would leave strays.
        Aabb centers;
        for (const Item& item : items) {
            centers.add(along(node.axes, item.center));
        }
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return centers.size()[k]; });
        const double middle = centers.center()[axis];
        const auto is_low = [&](const Item& item) { return dot(node.axes[axis], item.center) < middle; };
        std::size_t high = std::ranges::partition(items, is_low).size();
        if (high == 0 || high == items.size() || depth >= most_uneven_splits) {
            high = items.size() / 2;
        }
        build(items.first(items.size() - high), node.axes, depth + 1, progress);
        build(items.last(high), node.axes, depth + 1, progress);
    }
    nodes_[index].after = static_cast<Index>(nodes_.size());
}

Aabb BoxTree::box_around(std::span<const Item> items, const Axes& axes) const {
    Aabb box;
    for (const Item& item : items) {
        for (const Index vertex : item.corners) {
            box.add(along(axes, positions_[vertex]));
        }
    }
    return {box.min - margin_, box.max + margin_};
}

bool BoxTree::may_meet(const Node& node, const Vec3& p, const Vec3& q) {
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double at_p = dot(node.axes[axis], p);
        const double at_q = dot(node.axes[axis], q);
        const double low = node.box.min[axis];
        const double high = node.box.max[axis];
        if (std::max(at_p, at_q) < low || std::min(at_p, at_q) > high) {
            return false;
        }
        if (std::min(at_p, at_q) < low || std::max(at_p, at_q) > high) {
            const double to_low = (low - at_p) / (at_q - at_p);
            const double to_high = (high - at_p) / (at_q - at_p);
            enters = std::max(enters, std::min(to_low, to_high));
            leaves = std::min(leaves, std::max(to_low, to_high));
        }
    }
    return enters <= leaves;
}

} // namespace hullscope
