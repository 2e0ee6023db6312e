// Moves the subject out of a card's way, and back.
#pragma once

#include "app/view/camera.hpp"
#include "app/view/pace.hpp"

namespace hullscope {

/// The subject glides, and not while the mouse is at work on it: a drag or a double click would miss.
class Usher {
public:
    /// Call it in each frame. A camera that was not shown in the last one takes the margins at once.
    void move(Camera& camera, const Margins& wanted, bool mouse_held, double seconds);

    [[nodiscard]] Pace pace() const { return moving_ ? Pace::motion : Pace::rest; }

private:
    const Camera* camera_ = nullptr;
    double seconds_to_wait_ = 0;
    bool moving_ = false;
};

} // namespace hullscope
