// Counts every flaw, and keeps the worst of each kind.
#pragma once

#include "engine/hull/review.hpp"

namespace hullscope::reviewing {

class Findings {
public:
    explicit Findings(const Allowance& allowance) : allowance_(allowance) {}

    [[nodiscard]] const Allowance& allowance() const { return allowance_; }
    [[nodiscard]] const FlawCount& count(FlawKind kind) const { return counts_.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] bool structure_is_sound() const;

    /// Sets its severity.
    void add(Flaw flaw);

    /// For a flaw that is not to be listed.
    Severity only_count(FlawKind kind, double distance);

    /// For a distance that is no flaw at this allowance, but could be at another.
    void require_to_pass(double distance) { passing_distance_ = std::max(passing_distance_, distance); }

    /// Fills in the counts, the list and the passing distance.
    void hand_over(HullReview& review);

private:
    struct Entry {
        Flaw flaw;
        std::size_t arrival; ///< Breaks ties.
    };

    static bool is_worse(const Entry& a, const Entry& b);

    Allowance allowance_;
    double passing_distance_ = 0;
    std::size_t arrivals_ = 0;
    std::array<FlawCount, flaw_kinds.size()> counts_{};
    std::array<std::vector<Entry>, flaw_kinds.size()> kept_; ///< Heaps, with the mildest on top.
};

} // namespace hullscope::reviewing
