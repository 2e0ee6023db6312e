#include "engine/shapes/point_tree.hpp"

#include "engine/core/parallel.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr std::size_t min_points_to_share = 50'000;

} // namespace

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

Index PointTree::nearest(const Vec3& place, double reach) const {
    Best best{no_index, std::nextafter(reach * reach, std::numeric_limits<double>::infinity())};
    approach(entries_, place, place - clamp(place, bounds_.min, bounds_.max), best);
    return best.index;
}

/// `gap` leads from the range's cell to `place`.
void PointTree::approach(std::span<const Entry> range, const Vec3& place, Vec3 gap, Best& best) {
    if (range.empty() || dot(gap, gap) >= best.squared_distance) {
        return;
    }
    const Entry& middle = range[range.size() / 2];
    const Vec3 offset = place - middle.position;
    if (dot(offset, offset) < best.squared_distance) {
        best = {middle.index, dot(offset, offset)};
    }
    const std::span<const Entry> low = range.first(range.size() / 2);
    const std::span<const Entry> high = range.subspan(range.size() / 2 + 1);
    const bool is_low = offset[middle.axis] < 0;
    approach(is_low ? low : high, place, gap, best);
    gap[middle.axis] = offset[middle.axis];
    approach(is_low ? high : low, place, gap, best);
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
    const auto build_low = [&] { build({range.begin(), middle}); };
    const auto build_high = [&] { build({middle + 1, range.end()}); };
    if (range.size() >= min_points_to_share) {
        parallel_invoke(build_low, build_high);
    } else {
        build_low();
        build_high();
    }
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
