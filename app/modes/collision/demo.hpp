// What the scenes of the Collision tab have in common.
#pragma once

#include "app/modes/mode.hpp"
#include "engine/collision/detection.hpp"

namespace hullscope {

inline constexpr double tick_seconds = 1.0 / 32;

/// A scene with its own ticks and camera. It is always y up, and about as large whatever the asset's size. The asset is
/// one of its bodies, whose hull is built a little in each frame.
class Demo : public Mode {
public:
    Timeline& timeline() final { return timeline_; }
    Camera& camera() final { return camera_; }

protected:
    Demo(const ModeContext& context, Index last_tick);

    /// The panel's all pairs → candidates → contacts.
    static void counters(Ui& ui, const Detection& found);

    Timeline timeline_;
    Camera camera_;
};

} // namespace hullscope
