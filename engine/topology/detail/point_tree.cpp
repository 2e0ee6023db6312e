#include "engine/topology/detail/point_tree.hpp"

#include <algorithm>

namespace hullscope {

PointTree::PointTree(std::span<const Vec3> points) : bounds_(bounding_box(points)) {
    entries_.reserve(points.size());
    for (const Vec3& point : points) {
        entries_.push_back({point, static_cast<Index>(entries_.size())});
    }
    build(entries_);
}

void PointTree::find(const Aabb& box, std::vector<Index>& found) const {
    found.clear();
    if (all(lessThanEqual(box.min, bounds_.max)) && all(lessThanEqual(bounds_.min, box.max))) {
        search(entries_, box, found);
    }
}

void PointTree::build(std::span<Entry> range) {
    if (range.size() < 2) {
        return;
    }
    Aabb box;
    for (const Entry& entry : range) {
        box.add(entry.position);
    }
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return box.size()[k]; });
    const auto middle = range.begin() + std::ssize(range) / 2;
    std::ranges::nth_element(range, middle, {}, [&](const Entry& entry) { return entry.position[axis]; });
    middle->axis = axis;
    build({range.begin(), middle});
    build({middle + 1, range.end()});
}

void PointTree::search(std::span<const Entry> range, const Aabb& box, std::vector<Index>& found) {
    if (range.empty()) {
        return;
    }
    const auto middle = range.begin() + std::ssize(range) / 2;
    if (contains(box, middle->position)) {
        found.push_back(middle->index);
    }
    if (box.min[middle->axis] <= middle->position[middle->axis]) {
        search({range.begin(), middle}, box, found);
    }
    if (box.max[middle->axis] >= middle->position[middle->axis]) {
        search({middle + 1, range.end()}, box, found);
    }
}

} // namespace hullscope
