// Collision hulls as nodes: under the names that an engine looks for, and in the frames of their objects.
#pragma once

#include "engine/export/collision_file.hpp"
#include "engine/export/scenes/frames.hpp"

namespace hullscope::scenes {

/// Where the hulls of one instance of an object go.
struct Mount {
    Index member = no_index; ///< `no_index` where all that was chosen is one body.
    std::string name;        ///< Of its render mesh's node.
    Pose pose;               ///< Of its hulls' nodes, within their parent.
    Transform frame{1};      ///< Where that puts them in the original.
};

/// Adds nodes without parents, and their meshes. Returns the mount of each.
std::vector<std::size_t> add_hull_nodes(const Original& original, const HullRequest& request,
                                        const CollisionHulls& hulls, std::span<const Mount> mounts, Scene& scene);

} // namespace hullscope::scenes
