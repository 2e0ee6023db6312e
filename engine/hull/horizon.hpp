// The rim of the faces that a step removes, whether or not they form a disc.
#pragma once

#include "engine/hull/history.hpp"

namespace hullscope {

/// The edges that one of `faces` has, and none has the other way round. Each starts where the last ended, if one does.
std::vector<Edge> rim_of(std::span<const Triangle> faces);

std::vector<Edge> horizon_in(const HullHistory& history, Index step);

/// `rim` is in the order that `rim_of` gives.
bool is_one_loop(std::span<const Edge> rim);

inline std::array<Edge, 3> edges_of(const Triangle& face) {
    return {{{face[0], face[1]}, {face[1], face[2]}, {face[2], face[0]}}};
}

inline Edge reversed(const Edge& edge) {
    return {edge[1], edge[0]};
}

} // namespace hullscope
