// A new scene of collision hulls, with what was read of their objects where the engine needs those.
#pragma once

#include "engine/export/collision_file.hpp"

namespace hullscope::scenes {

enum class Nodes {
    flat,   ///< Every mesh is where the original has it.
    nested, ///< Objects keep their parents, origins and rotations. Their scale goes into their meshes.
};

Scene rebuilt_scene(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                    FileContent content, Nodes nodes);

/// What the render meshes of such a scene lack, in a file of that format. Empty if nothing.
std::string losses_note(const Original& original, SceneFormat format);

} // namespace hullscope::scenes
