// Encodes a picture as PNG.
#pragma once

#include "engine/mesh/material.hpp"

namespace hullscope {

std::string encode_png(const Image& image);

} // namespace hullscope
