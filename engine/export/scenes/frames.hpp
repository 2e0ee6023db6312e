// The frames in which a file holds its objects, and meshes moved between them.
#pragma once

#include "engine/export/bodies.hpp"
#include "engine/shapes/pose.hpp"

#include <map>

namespace hullscope::scenes {

using Transform = glm::dmat4;

Transform transform_of(const Pose& pose);

/// Its translation and rotation, without scale, shear or mirroring.
Pose rigid_part(const Transform& transform);

bool is_invertible(const Transform& transform);

/// The node of a member's first part. `no_index` where the format has none.
Index node_of(const ChosenMembers& file, Index member);

/// What puts the member's mesh where the file has it. An axis that it flattens is given a length.
Transform placement_of(const ChosenMembers& file, Index member);

/// Normals follow, and a mirrored mesh is turned right side out. Diagonals are dropped.
Soup transformed(Soup mesh, const Transform& transform);

/// Tells which of an object's instances can share meshes, since they have them in the same place within their nodes.
class SharedMeshes {
public:
    /// `placement` is within the node. Returns an earlier instance's first mesh, or else remembers and returns `next`.
    Index find_or_add(Index object, const Transform& placement, Index next);

private:
    std::map<Index, std::vector<std::pair<Transform, Index>>> known_;
};

} // namespace hullscope::scenes
