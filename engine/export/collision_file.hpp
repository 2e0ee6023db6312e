// The file that carries collision hulls to a game engine.
#pragma once

#include "engine/export/export_hulls.hpp"
#include "engine/export/made_file.hpp"

namespace hullscope {

/// What the hulls were made from.
struct Original {
    ChosenMembers chosen;       ///< Unless `keeps_objects`, only the up axis of the soup is looked at.
    std::filesystem::path file; ///< Empty for an input that is no file.
    std::string name;           ///< What such an input is called.
    double metres_per_unit = 1;
    std::optional<UpAxis> up; ///< By default what the file states, or else Z for STL and PLY and Y for the rest.
};

/// The hulls under the engine's node names, with the render mesh if the engine needs it. Throws `Error`.
MadeFile collision_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls);

/// What the user must know before importing such a file. Empty if nothing.
std::string format_caveat(const Mesh& mesh, const HullRequest& request, double metres_per_unit);

} // namespace hullscope
