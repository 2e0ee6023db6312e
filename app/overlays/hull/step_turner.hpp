// Turns the camera to a step that would be hidden or edge-on.
#pragma once

#include "app/overlays/hull/hull_view.hpp"

namespace hullscope {

/// Each step's direction follows from the user's own, not from the last step's, so going back shows the same picture.
class StepTurner {
public:
    /// The next update looks at the step afresh.
    void forget() { settled_.reset(); }

    /// Leaves the camera where it is until the step changes.
    void hold(const HullView& view, Turning turning) { settled_ = occasion_of(view, turning); }

    /// Returns whether the camera is still to turn.
    bool update(const HullView& view, Camera& camera, Turning turning, double seconds);

private:
    struct Occasion {
        Index step;
        Index faces_step; ///< Before the join, a step is seen more from the side.
        Turning turning;

        bool operator==(const Occasion&) const = default;
    };

    static Occasion occasion_of(const HullView& view, Turning turning) {
        return {view.moment.step, view.faces_step(), turning};
    }

    Vec3 home_{0};
    Vec3 left_at_{0}; ///< If the camera is elsewhere, the user has moved it.
    std::optional<Vec3> target_;
    std::optional<Occasion> settled_;
    Index last_step_ = 0;
    double seconds_on_step_ = 0;
};

} // namespace hullscope
