// Where a rigid body is, and how it moves.
#pragma once

#include "engine/core/vec.hpp"

#include <glm/gtc/quaternion.hpp>

namespace hullscope {

struct Pose {
    Vec3 position{0};
    glm::dquat rotation{1, 0, 0, 0}; ///< Of unit length.

    [[nodiscard]] Vec3 to_world(const Vec3& point) const { return position + rotation * point; }
    [[nodiscard]] Vec3 direction_to_local(const Vec3& direction) const { return conjugate(rotation) * direction; }
};

/// In world axes, for a second.
struct Velocity {
    Vec3 linear{0};
    Vec3 angular{0}; ///< Radians about an axis through the body's origin.
};

/// The pose after `seconds` at a constant velocity.
inline Pose advanced(const Pose& pose, const Velocity& velocity, double seconds) {
    const double spin = length(velocity.angular);
    return {pose.position + velocity.linear * seconds,
            spin > 0 ? normalize(glm::angleAxis(spin * seconds, velocity.angular / spin) * pose.rotation)
                     : pose.rotation};
}

} // namespace hullscope
