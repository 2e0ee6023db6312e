// A box, sphere or capsule in place of a hull.
#pragma once

#include "engine/collision/fit.hpp"

#include <variant>

namespace hullscope {

using SimpleShape = std::variant<FittedBox, Sphere, FittedCapsule>;

} // namespace hullscope
