// The pieces that a decomposition starts from.
#pragma once

#include "engine/decompose/detail/mesh_solid.hpp"
#include "engine/decompose/detail/shards.hpp"

namespace hullscope::decomposition {

struct FirstPieces {
    std::vector<Shards> parts; ///< At least one.
    std::size_t buried = 0;    ///< Those that were left out, since they are inside others or wall a cavity.
};

/// The parts that are connected through vertices. Of more than `most`, near ones start together, in far fewer groups.
FirstPieces first_pieces(const MeshSolid& solid, std::size_t most, Progress* progress);

} // namespace hullscope::decomposition
