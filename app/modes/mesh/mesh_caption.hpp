// What the Mesh tab says over the scene: which surface this is, its formula, and what the last edit did to both.
#pragma once

#include "app/document/countable.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// For a mesh, with no prompt. `countable` is null unless the asset is.
Caption mesh_caption(const Asset& asset, const Countable* countable);

} // namespace hullscope
