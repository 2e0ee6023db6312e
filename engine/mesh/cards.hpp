// The two-sided sheets of a mesh whose shape is cut in their textures: leaves, grass, grilles, cables.
#pragma once

#include "engine/mesh/cutouts.hpp"

#include <span>

namespace hullscope {

/// A UV island in which something is cut out, and that is two-sided by its material's flag or by back-to-back faces.
struct Card {
    Index part = 0;
    std::vector<Index> triangles;
    double share = 0; ///< Of the mesh's area, in which a sheet with two faces counts once.
};

/// In the order of their parts.
std::vector<Card> two_sided_cards(const Mesh& mesh, const Cutouts& cutouts);

double share_of(std::span<const Card> cards);

} // namespace hullscope
