#include "app/document/results.hpp"

#include <algorithm>

namespace hullscope {

void Results::Slot::clear() {
    job.cancel();
    question.reset();
    answer.reset();
}

void Results::start_over(SharedAsset asset) {
    asset_ = std::move(asset);
    for (auto& [type, slot] : slots_) {
        slot.clear(); // destroying it would wait for its thread
    }
}

void Results::poll() {
    for (auto& [type, slot] : slots_) {
        slot.job.poll();
    }
}

bool Results::working() const {
    return std::ranges::any_of(slots_, [](const auto& entry) { return entry.second.job.running(); });
}

} // namespace hullscope
