// Tries planes on some shards, and keeps the best.
#pragma once

#include "engine/decompose/detail/workpiece.hpp"

namespace hullscope::decomposition {

/// The 4-norm: nearly the greater, but it gains from the lesser too.
double blend(double a, double b);

/// A plane's score is the blend of the excess on its two sides, and some of their volume. That tells progress where the
/// excess does not yet fall.
class PlaneContest {
public:
    struct Entry {
        CuttingPlane plane;
        Sides<RoughHull> hulls;
        double excess = std::numeric_limits<double>::infinity();

        [[nodiscard]] double volume() const { return hulls[0].volume + hulls[1].volume; }
    };

    /// `known` are the worst places of the hulls that the shards have now. `body` and `shards` must outlive this
    /// object.
    PlaneContest(const Workpiece& body, const Shards& shards, std::span<const Deviation> known, double per_volume);

    void enter(std::span<const CuttingPlane> planes);

    /// Nudges the best plane at random, and further after each success.
    void polish(int tries);

    /// None until a plane has parted the shards.
    [[nodiscard]] const std::optional<Entry>& best() const { return best_; }

private:
    [[nodiscard]] std::optional<Entry> hulls_by(const CuttingPlane& plane) const;
    [[nodiscard]] double known_excess(const RoughHull& hull) const;
    void note(const Deviation& air);
    bool wins(Entry entry);

    const Workpiece& body_;
    const Shards& shards_;
    double per_volume_;
    double scale_ = 0;                 ///< The excess that there is now.
    std::vector<Deviation> witnesses_; ///< Places in the air, the furthest from the mesh first.
    std::optional<Entry> best_;
};

} // namespace hullscope::decomposition
