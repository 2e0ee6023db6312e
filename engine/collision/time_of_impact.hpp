// When two moving bodies first touch, by conservative advancement (Mirtich, 1996).
#pragma once

#include "engine/collision/gjk.hpp"

namespace hullscope {

struct Impact {
    enum class Kind {
        contact,  ///< They are within 1e-6 of `pair_size`.
        undecided ///< They spun past each other so closely that the iterations ran out. Treat it as a contact.
    };

    double time; ///< In seconds, and never after the first contact. 0 if they touch at the start.
    Vec3 point;
    Kind kind = Kind::contact;
};

/// None if they surely stay apart for `seconds` at their constant velocities.
std::optional<Impact> time_of_impact(const Body& a, const Body& b, double seconds);

} // namespace hullscope
