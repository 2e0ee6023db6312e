// A replayed step in words. They claim only what the log says, since its program may choose and reassign as it likes.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

Caption replay_start_caption(const HullView& view);

/// From step 1.
std::string replay_sentence(const HullView& view);

} // namespace hullscope
