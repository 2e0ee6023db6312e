// A material's texture, read one texel at a time.
#pragma once

#include "engine/mesh/appearance.hpp"
#include "engine/mesh/material.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {

inline int texel_number(float coordinate, int size, Wrap wrap) {
    float share = coordinate;
    if (!(share >= 0 && share < 1)) {
        const float period = std::isfinite(coordinate) ? coordinate - 2 * std::floor(coordinate / 2) : 0;
        share = wrap == Wrap::clamp    ? (coordinate > 0 ? 1.0F : 0.0F)
                : wrap == Wrap::repeat ? period - std::floor(period)
                                       : 1 - std::abs(period - 1);
    }
    return std::min(static_cast<int>(share * static_cast<float>(size)), size - 1);
}

/// The nearest one. The material must have a texture.
inline glm::u8vec4 texel_at(const Material& material, glm::vec2 uv) {
    const Image& image = *material.texture;
    const std::size_t row = texel_number(uv.y, image.height, material.wrap_v);
    const std::uint8_t* texel = &image.rgba[4 * (row * image.width + texel_number(uv.x, image.width, material.wrap_u))];
    return {texel[0], texel[1], texel[2], texel[3]};
}

/// A texel with less alpha than this is cut out. It is 256 if all are.
inline int least_solid_alpha(const Material& material) {
    int alpha = 0;
    while (material.alpha_mode != AlphaMode::opaque && alpha < 256 &&
           static_cast<float>(alpha) / 255 * material.base_color.a < material.alpha_cutoff) {
        ++alpha;
    }
    return alpha;
}

} // namespace hullscope
