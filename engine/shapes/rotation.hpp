// Rotations that are the same on every machine.
#pragma once

#include "engine/core/portable_math.hpp"
#include "engine/core/vec.hpp"

#include <glm/gtc/quaternion.hpp>

namespace hullscope {

inline glm::dquat rotation_by(double radians, const Vec3& unit_axis) {
    return {portable::cos(radians / 2), unit_axis * portable::sin(radians / 2)};
}

} // namespace hullscope
