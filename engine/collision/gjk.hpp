// Overlap and distance for any two shapes, by the algorithm of Gilbert, Johnson and Keerthi (1988). It runs on the
// shapes' cores, and their rounding is added afterwards. Planes have closed forms.
#pragma once

#include "engine/shapes/shape.hpp"

namespace hullscope {

/// `shape` must outlive it.
struct Body {
    const Shape* shape;
    Pose pose{};
    Velocity velocity{};
};

struct Proximity {
    /// No more than the true distance: the bodies are this far apart along `normal`. 0 if they touch or overlap.
    double distance = 0;

    /// The closest points. For bodies that touch, both are one point that they share.
    Vec3 on_a{0};
    Vec3 on_b{0};

    Vec3 normal{0}; ///< Of unit length, from a to b. Zero if they touch.

    [[nodiscard]] bool touching() const { return distance == 0; }
};

/// The sum of the two angular motion discs, leaving out planes. Tolerances are fractions of it.
double pair_size(const Body& a, const Body& b);

/// Bodies less than 1e-9 of `pair_size` apart touch.
Proximity proximity(const Body& a, const Body& b);

/// Whether they touch. It is quicker than `proximity`, since it stops at the first separating plane.
bool overlap(const Body& a, const Body& b);

} // namespace hullscope
