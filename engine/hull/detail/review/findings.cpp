#include "engine/hull/detail/review/findings.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace hullscope::reviewing {

bool Findings::structure_is_sound() const {
    return std::ranges::all_of(flaw_kinds,
                               [&](FlawKind kind) { return has_distance(kind) || count(kind).faults == 0; });
}

bool Findings::is_worse(const Entry& a, const Entry& b) {
    const auto rank = [](const Entry& entry) {
        const Flaw& flaw = entry.flaw;
        return std::tuple(flaw.severity == Severity::slip, has_distance(flaw.kind), -flaw.distance, flaw.kind,
                          entry.arrival);
    };
    return rank(a) < rank(b);
}

Severity Findings::only_count(FlawKind kind, double distance) {
    const bool forgiven = has_distance(kind) && allowance_.forgives(distance);
    FlawCount& count = counts_.at(static_cast<std::size_t>(kind));
    ++(forgiven ? count.slips : count.faults);
    count.worst = std::max(count.worst, distance);
    require_to_pass(distance);
    return forgiven ? Severity::slip : Severity::fault;
}

void Findings::add(Flaw flaw) {
    flaw.severity = only_count(flaw.kind, flaw.distance);
    std::vector<Entry>& kept = kept_.at(static_cast<std::size_t>(flaw.kind));
    kept.push_back({std::move(flaw), arrivals_++});
    std::ranges::push_heap(kept, is_worse);
    if (kept.size() > HullReview::max_listed) {
        std::ranges::pop_heap(kept, is_worse);
        kept.pop_back();
    }
}

void Findings::hand_over(HullReview& review) {
    std::vector<Entry> all;
    for (std::vector<Entry>& kept : kept_) {
        std::ranges::move(kept, std::back_inserter(all));
    }
    std::ranges::sort(all, is_worse);
    for (Entry& entry : all) {
        review.flaws.push_back(std::move(entry.flaw));
    }
    review.counts = counts_;
    review.passing_distance = structure_is_sound() ? std::optional(passing_distance_) : std::nullopt;
}

} // namespace hullscope::reviewing
