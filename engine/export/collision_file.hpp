// The file that carries collision hulls to a game engine.
#pragma once

#include "engine/export/export_hulls.hpp"
#include "engine/export/made_file.hpp"

namespace hullscope {

/// What the hulls were made from.
struct Original {
    ChosenMembers chosen;       ///< Unless `keeps_objects`, only the parts and the up axis of the soup are looked at.
    std::filesystem::path file; ///< Empty for an input that is no file.
    std::string name;           ///< What such an input is called.
    double metres_per_unit = 1;
    std::optional<UpAxis> up; ///< By default what the file states, or else Z for STL and PLY and Y for the rest.
};

enum class FileContent {
    with_render_mesh, ///< If the engine needs it.
    hulls_only,
};

/// The hulls under the engine's node names. With the render mesh, a glTF written as GLB or an FBX as FBX is the
/// original with new collision; any other is rebuilt, and a note names what it lacks. `folder` is where the file will
/// be. Throws `Error`.
MadeFile collision_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                        FileContent content, const std::filesystem::path& folder);

/// The bytes of a file for each hull of each instance, where the original has it.
std::vector<std::string> separate_files(const Original& original, const HullRequest& request,
                                        const CollisionHulls& hulls);

/// What the user must know before importing such a file. Empty if nothing.
std::string format_caveat(const Mesh& mesh, const HullRequest& request, double metres_per_unit);

} // namespace hullscope
