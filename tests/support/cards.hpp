// Quads with holes cut in their textures.
#pragma once

#include "engine/mesh/soup.hpp"

#include <functional>

namespace hullscope::testing {

/// A masked material with `side` × `side` square holes, each half as wide as its cell.
inline Material perforated(int side, std::uint8_t hole_alpha = 0) {
    constexpr int size = 144;
    Image image{size, size, std::vector<std::uint8_t>(std::size_t{4} * size * size, 255)};
    const auto in_hole = [&](int texel) { return (texel * side * 4 / size + 1) % 4 >= 2; };
    for (int texel = 0; texel < size * size; ++texel) {
        if (in_hole(texel % size) && in_hole(texel / size)) {
            image.rgba[4 * texel + 3] = hole_alpha;
        }
    }
    return {.texture = std::make_shared<const Image>(std::move(image)), .alpha_mode = AlphaMode::mask};
}

/// A two-sided white material that is cut out wherever `is_solid(uv)` does not hold.
inline Material stencilled(const std::function<bool(Vec2)>& is_solid, int size = 256) {
    Image image{size, size, std::vector<std::uint8_t>(std::size_t{4} * size * size, 255)};
    for (int texel = 0; texel < size * size; ++texel) {
        image.rgba[4 * texel + 3] =
            is_solid((Vec2(glm::ivec2(texel % size, texel / size)) + 0.5) / static_cast<double>(size)) ? 255 : 0;
    }
    return {.base_color = glm::vec4(1),
            .texture = std::make_shared<const Image>(std::move(image)),
            .alpha_mode = AlphaMode::mask,
            .two_sided = true};
}

/// The unit square in the XY plane, with UVs from `low` to `high`.
inline Soup card(const Material& material, float low = 0, float high = 1) {
    return {.positions = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
            .triangles = {{0, 1, 2}, {0, 2, 3}},
            .uvs = {{{{low, low}, {high, low}, {high, high}}}, {{{low, low}, {high, high}, {low, high}}}},
            .parts = {{"card", 0, 2, 0}},
            .materials = {material}};
}

} // namespace hullscope::testing
