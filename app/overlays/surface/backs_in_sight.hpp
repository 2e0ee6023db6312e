// Whether the back of a one-sided face can be seen from where the camera is.
#pragma once

#include "app/document/drawable.hpp"
#include "app/view/camera.hpp"

namespace hullscope {

/// It draws the mesh, or its draft, into a small depth buffer, so a speck of a few pixels may be missed. Cut-out texels
/// count as solid.
bool backs_in_sight(const Drawable& drawable, const View& view);

} // namespace hullscope
