// Writes down the steps of a decomposition.
#pragma once

#include "engine/decompose/detail/carver.hpp"

namespace hullscope::decomposition {

class Chronicle {
public:
    /// Of each step's worst hull.
    enum class Figures { as_searched, exact };

    /// `pieces` must outlive this object.
    Chronicle(const Assembly& pieces, Figures figures) : pieces_(pieces), figures_(figures) {}

    /// Call it after the change and any refit, and before the assembly settles.
    void record(DecompositionStep::Kind kind, const Change& change);

    /// What has changed since the last step counts as that step's refit.
    Decomposition finish();

private:
    Index hull_of(Index piece);
    [[nodiscard]] PieceHull drawn_from(Index piece, std::size_t most_points) const;
    void take_stock(DecompositionStep& step);

    const Assembly& pieces_;
    Figures figures_;
    std::set<Index> measured_exactly_;
    std::vector<Index> hulls_; ///< By piece.
    Index first_refitted_ = 0; ///< Among the hulls, in the last step.
    Decomposition result_;
};

} // namespace hullscope::decomposition
