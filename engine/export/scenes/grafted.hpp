// The original glTF or FBX itself, with new collision in place of the old.
#pragma once

#include "engine/export/collision_file.hpp"

namespace hullscope::scenes {

/// Nothing unless all of the file is wanted, in its own format, unit and axes. `folder` is where it will be.
std::optional<MadeFile> grafted_file(const Original& original, const HullRequest& request, const CollisionHulls& hulls,
                                     const std::filesystem::path& folder);

} // namespace hullscope::scenes
