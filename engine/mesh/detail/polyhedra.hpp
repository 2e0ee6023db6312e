// The samples whose vertices, edges and faces can be counted. Their faces are flat polygons.
#pragma once

#include "engine/mesh/soup.hpp"

namespace hullscope {

Soup make_tetrahedron();
Soup make_cube();
Soup make_octahedron();
Soup make_dodecahedron();
Soup make_icosahedron();

/// Four mitred bars of three sides each.
Soup make_picture_frame();
Soup make_coarse_moebius_strip();

/// The tetrahemihexahedron: every other face of an octahedron, and the three squares through its centre.
Soup make_projective_plane();

} // namespace hullscope
