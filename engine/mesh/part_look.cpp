#include "engine/mesh/part_look.hpp"

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

glm::u8vec4 to_srgb(const glm::vec4& linear) {
    const auto byte = [](float value, float power) {
        return std::lround(255 * std::pow(value > 0 ? std::min(value, 1.0F) : 0, power));
    };
    return {byte(linear.r, 1 / 2.2F), byte(linear.g, 1 / 2.2F), byte(linear.b, 1 / 2.2F), byte(linear.a, 1)};
}

/// The grey of a part with no material would dull vertex colours.
glm::vec4 plain_color(const Mesh& mesh) {
    return mesh.appearance.colors.empty() ? Material().base_color : glm::vec4(1);
}

} // namespace

PartLook::PartLook(const Mesh& mesh, const Part& part)
    : mesh_(mesh), material_(part.material == no_index ? nullptr : &mesh.materials[part.material]),
      base_(to_srgb(material_ != nullptr ? material_->base_color : plain_color(mesh))) {}

} // namespace hullscope
