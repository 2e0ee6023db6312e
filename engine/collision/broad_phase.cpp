#include "engine/collision/broad_phase.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hullscope {
namespace {

int widest_axis(std::span<const Aabb> boxes) {
    Aabb spread;
    for (const Aabb& box : boxes) {
        if (std::isfinite(length(box.min))) {
            spread.add(box.min);
        }
    }
    const Vec3 size = spread.size();
    return size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
}

} // namespace

std::vector<BodyPair> sweep_and_prune(std::span<const Aabb> boxes) {
    const int axis = widest_axis(boxes);
    std::vector<Index> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](Index body) { return boxes[body].min[axis]; });

    std::vector<BodyPair> pairs;
    for (auto first = order.begin(); first != order.end(); ++first) {
        const Aabb& box = boxes[*first];
        for (auto second = first + 1; second != order.end() && boxes[*second].min[axis] <= box.max[axis]; ++second) {
            if (overlap(box, boxes[*second])) {
                pairs.push_back({std::min(*first, *second), std::max(*first, *second)});
            }
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace hullscope
