// Where a camera stands, in the numbers that --camera takes.
#pragma once

#include "engine/core/vec.hpp"

#include <optional>

namespace hullscope {

struct Stance {
    double yaw = 0;             ///< In degrees, around the up axis.
    double pitch = 0;           ///< In degrees, above the horizontal.
    std::optional<double> zoom; ///< At 1 the whole scene fills the view. Without it, the framing stays.
    std::optional<Vec3> pivot;  ///< With a zoom, the middle of the scene unless this is given.
};

enum class Projection { perspective, orthographic };

/// When the camera turns to a step of the hull.
enum class Turning { never, hidden, always };
inline constexpr std::array turning_names{"never", "hidden", "always"};

} // namespace hullscope
