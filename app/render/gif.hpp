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

/// A looping animation. All frames share one palette, chosen from a few of them, so that nothing shimmers.
std::string encode_gif(std::span<const GifFrame> frames);

} // namespace hullscope
