// How a surface looks, as far as drawing it and finding its cut-outs need.
#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace hullscope {

/// Four bytes a texel, sRGB with straight alpha. The first row is the picture's top, at v = 0.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

enum class AlphaMode { opaque, mask, blend };
enum class Wrap { repeat, clamp, mirror };

struct Material {
    std::string name;
    glm::vec4 base_color{0.6F, 0.6F, 0.6F, 1}; ///< Linear. It multiplies the texture.
    std::shared_ptr<const Image> texture;      ///< May be null. A separate opacity map is folded into its alpha.
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5F; ///< Unless the mode is opaque, a texel with less alpha is cut out.
    bool two_sided = false;
    float metalness = 0; ///< From 0 to 1, where the file states it as one number.
};

} // namespace hullscope
