// How `HullBuilder` numbers the half-edges of its triangles. Nothing is stored for one but its twin.
#pragma once

#include "engine/core/vec.hpp"

#include <bit>
#include <vector>

namespace hullscope {

/// It runs from one corner of a face to the next. Each face's slot has four numbers, of which one is unused, so that
/// taking a half-edge apart is a shift and a mask.
using HalfEdge = Index;

constexpr HalfEdge edge_of(Index slot, Index corner) {
    return 4 * slot + corner;
}

constexpr Index slot_of(HalfEdge edge) {
    return edge / 4;
}

/// The corner at which it starts.
constexpr Index corner_of(HalfEdge edge) {
    return edge % 4;
}

constexpr Index next_corner(Index corner) {
    return (corner + 1) % 3;
}

constexpr Index previous_corner(Index corner) {
    return (corner + 2) % 3;
}

constexpr HalfEdge next_in_face(HalfEdge edge) {
    return corner_of(edge) == 2 ? edge - 2 : edge + 1;
}

// A side of a cone has its apex as its last corner.

constexpr HalfEdge base_of(Index side) {
    return edge_of(side, 0);
}

constexpr HalfEdge edge_to_apex(Index side) {
    return edge_of(side, 1);
}

constexpr HalfEdge edge_from_apex(Index side) {
    return edge_of(side, 2);
}

class HalfEdgeSet {
public:
    explicit HalfEdgeSet(std::size_t slots) : corners_(slots) {}

    void insert(HalfEdge edge) { corners_[slot_of(edge)] |= static_cast<std::uint8_t>(1 << corner_of(edge)); }

    [[nodiscard]] bool contains(HalfEdge edge) const { return (corners_[slot_of(edge)] >> corner_of(edge) & 1) != 0; }
    [[nodiscard]] bool contains_all_of(Index slot) const { return corners_[slot] == 0b111; }
    [[nodiscard]] HalfEdge first_missing_of(Index slot) const { return edge_of(slot, std::countr_one(corners_[slot])); }

private:
    std::vector<std::uint8_t> corners_; ///< For each slot, a bit a corner.
};

} // namespace hullscope
