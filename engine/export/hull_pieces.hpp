// What gets a hull each: whole bodies, their connected parts, or the pieces of a decomposition.
#pragma once

#include "engine/export/export_hulls.hpp"

namespace hullscope {

struct HullPieces {
    std::vector<PieceHull> pieces; ///< Only those of a decomposition have more than their points and their body.
    std::vector<std::string> notes;
};

HullPieces pieces_for(const Bodies& bodies, const HullRequest& request, double metres_per_unit, Progress* progress);
HullPieces pieces_at_step(const Decomposition& decomposition, std::size_t step);

} // namespace hullscope
