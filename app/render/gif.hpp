// Encodes pictures as an animated GIF.
#pragma once

#include "engine/mesh/material.hpp"

#include <functional>
#include <span>

namespace hullscope {

struct GifFrame {
    std::function<Image()> draw; ///< May be called twice. All frames must have one size.
    double seconds;
};

/// Makes a looping animation. All frames share one palette, chosen from a few of them, so that nothing shimmers.
using GifEncoder = std::string (*)(std::span<const GifFrame> frames);

/// Null in a build that lacks cgif.
GifEncoder gif_encoder();

} // namespace hullscope
