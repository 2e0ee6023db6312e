// Tells handles from tunnels by linking numbers.
#pragma once

#include "engine/topology/detail/loop_basis.hpp"

#include <optional>

namespace hullscope {

/// Every class of loops on the surface of a solid is one sum of a handle class and a tunnel class.
class TunnelProjection {
public:
    /// `tunnel_parts` are those of the loops of `basis`.
    TunnelProjection(const LoopBasis& basis, std::vector<Chain> tunnel_parts);

    /// The tunnel class in that sum.
    [[nodiscard]] Chain operator()(Chain homology) const;

    [[nodiscard]] bool is_handle(const Chain& homology) const { return sum_at(homology, tunnel_prints_) == 0; }
    [[nodiscard]] bool is_tunnel(const Chain& homology) const { return sum_at(homology, handle_prints_) == 0; }

    /// Whether it is a projection of half rank, as it is on a solid.
    [[nodiscard]] bool splits_in_half(Progress* progress) const;

private:
    std::vector<Chain> classes_;             ///< Of each loop of the basis.
    std::vector<Chain> tunnel_parts_;        ///< Likewise.
    std::vector<Fingerprint> tunnel_prints_; ///< Of the tunnel part of each class with a single index.
    std::vector<Fingerprint> handle_prints_; ///< Of its handle part.
};

/// The surface must be closed and orientable. Gives nothing if the linking numbers are not those of a solid.
std::optional<TunnelProjection> find_tunnel_projection(const Surface& surface, const LoopBasis& basis,
                                                       Progress* progress);

} // namespace hullscope
