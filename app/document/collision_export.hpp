// An asset's bodies, and the file of its collision: the same as `hullscope hull` finds and writes.
#pragma once

#include "app/document/asset.hpp"
#include "engine/export/collision_file.hpp"

namespace hullscope {

/// `asset` must outlive them.
Bodies bodies_of(const Asset& asset, const HullRequest& request, Progress* progress = nullptr);

/// For a file beside the input. It may read the input again, so it is not for a frame. Throws `Error`.
MadeFile collision_file(const Asset& asset, const HullRequest& request, double metres_per_unit,
                        const CollisionHulls& hulls, FileContent content = FileContent::with_render_mesh);

} // namespace hullscope
