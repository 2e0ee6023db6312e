// The options that choose the camera, the labels and the layers.
#pragma once

#include "app/cli/command_line.hpp"

namespace hullscope {

struct ViewChoice;

/// They write to `choice`, which must outlive them.
std::vector<Option> camera_options(ViewChoice& choice);

} // namespace hullscope
