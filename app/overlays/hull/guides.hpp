// The debug geometry around an input: grid, axes, bounding box and bounding sphere.
#pragma once

#include "app/view/camera.hpp"
#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "engine/report/measures.hpp"

namespace hullscope {

struct GuideLayers {
    bool grid = true;
    bool axes = true;
    bool box = false;
    bool sphere = false;
};

void draw_guides(Picture& picture, const Measures& measures, const Measures& ground, const Camera& camera,
                 const GuideLayers& layers, const Palette& colors);

} // namespace hullscope
