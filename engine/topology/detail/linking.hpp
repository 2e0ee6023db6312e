// Tells handles from tunnels by linking numbers.
#pragma once

#include "engine/topology/detail/surface.hpp"

namespace hullscope {

/// Whether an edge passes through a triangle with which it shares no position. The test is exact.
bool crosses_itself(const Surface& surface, Progress* progress);

/// Every class of loops on the surface of a solid is one sum of a handle class and a tunnel class.
struct TunnelProjection {
    std::vector<Chain> of_basis; ///< The tunnel class of each loop of the basis.

    Chain operator()(const Chain& loop) const;
};

/// The surface must be closed and orientable. Gives nothing if the linking numbers are not those of a solid.
std::optional<TunnelProjection> find_tunnel_projection(const Surface& surface, const LoopBasis& basis,
                                                       const ChainTable& table, Progress* progress);

} // namespace hullscope
