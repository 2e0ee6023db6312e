#include "app/overlays/hull/guides.hpp"

#include <cmath>

namespace hullscope {
namespace {

/// The largest of 1, 2 and 5 times a power of ten that is no more than `limit`.
double round_length(double limit) {
    const double power = std::pow(10.0, std::floor(std::log10(limit)));
    return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

} // namespace

void draw_guides(Picture& picture, const Measures& measures, const Measures& ground, const Camera& camera,
                 const GuideLayers& layers, const Palette& colors) {
    DrawList& list = picture.scenery.overlay;
    const double radius = ground.sphere.radius > 0 ? ground.sphere.radius : 1;
    const int vertical = camera.up == UpAxis::y ? 1 : 2;
    Vec3 floor = ground.sphere.center;
    floor[vertical] = ground.box.min[vertical];
    const double cell = round_length(std::max(radius, 1e-300) / 2.6);
    if (layers.grid) {
        Vec3 across(0);
        across[3 - vertical] = cell;
        list.grid(floor, {cell, 0, 0}, across, 1.8 * radius, {colors.grey.faded(0.26), 1, WhenHidden::hide});
    }
    for (int axis = 0; axis < 3 && layers.axes; ++axis) {
        // They stand beside the input, since the true origin may be inside it or far out of sight.
        const Vec3 right = camera.right_direction();
        const Vec3 root = ground.sphere.center + radius * (0.92 * right - 0.84 * cross(camera.backward(), right));
        Vec3 tip = root;
        tip[axis] += 0.13 * radius;
        list.line(root, tip, {colors.grey, 1.5F});
        list.label(tip, std::string(1, "xyz"[axis]), colors.faint_text);
    }
    if (layers.box) {
        list.box(measures.box, {colors.grey, 1.2F});
        picture.explain({"bounding box", colors.grey, Swatch::line});
    }
    if (layers.sphere) {
        list.sphere(measures.sphere, {.color = colors.grey, .width = 1.2F, .stroke = Stroke::dashed});
        picture.explain({"bounding sphere", colors.grey, Swatch::dashes});
    }
}

} // namespace hullscope
