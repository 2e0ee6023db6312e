// The shape that a texture cuts from a card, and what kind of thing that looks like.
#pragma once

#include "engine/mesh/cards.hpp"

namespace hullscope {

enum class CutShape {
    bars,    ///< Most of its edges one way are long and straight.
    lattice, ///< It repeats evenly, out to its corners.
    framed,  ///< A smooth outline around gaps.
    squared, ///< Most of its edges are straight, both ways, as in lettering.
    ragged,  ///< Tips that point every way.
    fringed, ///< Many tips that point one way.
    blob,    ///< A smooth shape that stands free on its card, as one leaf does.
    other,
};

struct Stencil {
    CutShape shape = CutShape::other;
    bool wiry = false; ///< It is all thin strands.
    Vec3 color{0};     ///< The mean of what is left, in sRGB from 0 to 1.
};

/// It looks at no more than 128 × 128 places of one tile of the texture.
Stencil stencil_of(const Mesh& mesh, const Card& card);

} // namespace hullscope
