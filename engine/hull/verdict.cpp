#include "engine/hull/verdict.hpp"

#include <algorithm>

namespace hullscope {

std::span<const Finding> Verdict::in_step(Index step) const {
    const auto [first, last] = std::ranges::equal_range(findings, step, {}, &Finding::step);
    return {first, last};
}

const Finding* Verdict::first_fault() const {
    const auto found = std::ranges::find(findings, Severity::fault, &Finding::severity);
    return found != findings.end() ? &*found : nullptr;
}

std::vector<Index> Verdict::steps_with(Severity severity) const {
    std::vector<Index> steps;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        if (findings[i].severity == severity && (i == 0 || findings[i - 1].step != findings[i].step)) {
            steps.push_back(findings[i].step);
        }
    }
    return steps;
}

} // namespace hullscope
