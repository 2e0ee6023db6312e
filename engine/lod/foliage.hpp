// Tells plants from grilles and cables, which are made of two-sided cut-outs too.
#pragma once

#include "engine/lod/lod.hpp"
#include "engine/mesh/cards.hpp"

#include <span>

namespace hullscope {

/// Weighs the signs of each card. It is foliage if those with good evidence are more than half of the mesh's area.
FoliageSigns judge_foliage(const Mesh& mesh, std::span<const Card> cards, Progress* progress = nullptr);

/// The triangles of the cards that have good evidence, however little of the mesh they are. They are ascending.
std::vector<Index> foliage_triangles(const Mesh& mesh, Progress* progress = nullptr);

} // namespace hullscope
