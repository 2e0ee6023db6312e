// What the scenes of the Collision tab have in common.
#pragma once

#include "app/modes/mode.hpp"
#include "engine/collision/detection.hpp"

namespace hullscope {

inline constexpr double tick_seconds = 1.0 / 32;

/// A scene with its own ticks and camera. It is always y up, and about as large whatever the document's size.
class Demo : public Mode {
public:
    [[nodiscard]] const char* name() const final { return "Collision"; }
    Timeline& timeline() final { return timeline_; }
    Camera& camera() final { return camera_; }

    /// Takes the document as the scene's input body. Its hull is built later, a little in each frame.
    virtual void open(const SharedDocument& document) = 0;

protected:
    Demo(Workspace& workspace, Index last_tick);

    /// The panel's all pairs → candidates → contacts.
    static void counters(Ui& ui, const Detection& found);

    Workspace& workspace_;
    Timeline timeline_;
    Camera camera_;
};

} // namespace hullscope
