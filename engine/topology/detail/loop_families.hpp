// Chooses the shortest independent loops of each kind from the curves that are known.
#pragma once

#include "engine/topology/detail/curve_sums.hpp"
#include "engine/topology/detail/linking.hpp"
#include "engine/topology/loops.hpp"

namespace hullscope {

/// A sum of curves.
struct Candidate {
    Chain homology;
    double length = 0;
    CurveList curves;
};

/// Every loop is a generator. On a solid, some are also handles or tunnels.
class LoopFamilies {
public:
    /// Without `tunnel_part` there are only generators.
    LoopFamilies(const LoopBasis& basis, std::optional<TunnelProjection> tunnel_part, Progress* progress)
        : basis_(basis), tunnel_part_(std::move(tunnel_part)), progress_(progress) {}

    /// Those of which the result is made.
    [[nodiscard]] std::vector<LoopKind> kinds() const;

    /// A basis of the family, in which a loop is a sum of several curves where that is shorter or there is no other.
    [[nodiscard]] std::vector<Candidate> basis_of(const Curves& curves, LoopKind kind) const;

    /// The shortest independent curves of each kind, and of all kinds together, in the order of the sweep.
    [[nodiscard]] std::vector<Curve> useful(const Curves& curves) const;

private:
    [[nodiscard]] std::size_t rank_of(LoopKind kind) const;
    [[nodiscard]] bool is_of(LoopKind kind, const Chain& homology) const;
    [[nodiscard]] CurveList independent(const CurveList& curves, LoopKind kind) const;
    [[nodiscard]] std::vector<Candidate> sums_of(const CurveList& curves, LoopKind kind) const;

    const LoopBasis& basis_;
    std::optional<TunnelProjection> tunnel_part_;
    Progress* progress_;
};

} // namespace hullscope
