#include "engine/collision/broad_phase.hpp"

#include "engine/collision/sweep_steps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// Which axis parts two boxes cannot be predicted, so it is quicker to try them all.
bool overlap_without_branches(const Aabb& a, const Aabb& b) {
    int passed = 0;
    for (int axis = 0; axis < 3; ++axis) {
        passed += int{a.min[axis] <= b.max[axis]} + int{b.min[axis] <= a.max[axis]};
    }
    return passed == 6;
}

struct Interval {
    double start;
    double end;
    Index box;
};

/// It sweeps once. The active list is kept in place, in the intervals just before the sweep line.
class Sweep {
public:
    Sweep(std::span<const Aabb> boxes, int axis) : boxes_(boxes), intervals_(boxes.size()) {
        for (Index box = 0; box < boxes.size(); ++box) {
            intervals_[box] = {boxes[box].min[axis], boxes[box].max[axis], box};
        }
    }

    /// Describes each step in `records`, if they are given.
    std::vector<BodyPair> run(std::vector<SweepStep>* records) && {
        sort_by_start();
        for (const Interval& next : intervals_) {
            SweepStep* record = records != nullptr ? &records->emplace_back(SweepStep{next.box}) : nullptr;
            drop_ended_before(next.start, record);
            test_against_active(next.box, record);
            make_next_active();
        }
        return std::move(pairs_);
    }

private:
    void sort_by_start() {
        std::ranges::sort(intervals_, [](const Interval& a, const Interval& b) {
            return a.start != b.start ? a.start < b.start : a.box < b.box;
        });
        active_ = std::span(intervals_).first(0);
    }

    void drop_ended_before(double line, SweepStep* record) {
        std::size_t dropped = 0;
        for (Interval& interval : active_) {
            if (interval.end < line) {
                if (record != nullptr) {
                    record->dropped.push_back(interval.box);
                }
                interval = active_[dropped++];
            }
        }
        active_ = active_.subspan(dropped);
    }

    void test_against_active(Index box, SweepStep* record) {
        const Aabb bounds = boxes_[box];
        for (const Interval& other : active_) {
            const bool overlaps = overlap_without_branches(bounds, boxes_[other.box]);
            if (overlaps) {
                pairs_.push_back({std::min(box, other.box), std::max(box, other.box)});
            }
            if (record != nullptr) {
                record->tests.push_back({other.box, overlaps});
            }
        }
    }

    void make_next_active() { active_ = {active_.data(), active_.size() + 1}; }

    std::span<const Aabb> boxes_;
    std::vector<Interval> intervals_;
    std::span<Interval> active_; ///< In no order.
    std::vector<BodyPair> pairs_;
};

} // namespace

std::vector<BodyPair> sweep_and_prune(std::span<const Aabb> boxes) {
    std::vector<BodyPair> pairs = Sweep(boxes, widest_axis(boxes)).run(nullptr);
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<SweepStep> record_sweep(std::span<const Aabb> boxes, int axis) {
    std::vector<SweepStep> steps;
    Sweep(boxes, axis).run(&steps);
    return steps;
}

} // namespace hullscope
