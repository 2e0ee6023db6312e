// What the scenes of the Collision tab have in common.
#pragma once

#include "app/modes/mode.hpp"
#include "engine/collision/detection.hpp"

namespace hullscope {

inline constexpr double tick_seconds = 1.0 / 32;

/// Dragged bodies come to rest on hundredths, so that a short command line can say exactly where they are.
template <class Vector>
Vector to_hundredths(const Vector& vector) {
    return round(vector * 100.0) / 100.0 + 0.0;
}

/// A scene with its own steps and camera. It is always y up, and about as large whatever the asset's size.
class Demo : public Mode {
public:
    Timeline& timeline() final { return timeline_; }
    Camera& camera() final { return camera_; }

    /// Takes the projection that the user has chosen, unless the scene is a diagram.
    void set_projection(Projection chosen) { camera_.projection = is_diagram_ ? Projection::orthographic : chosen; }

    /// What --poses needs to put its bodies where they are. Nothing if they are where they start.
    [[nodiscard]] virtual std::vector<double> poses() const { return {}; }

protected:
    /// A step is a tick of time.
    Demo(const ModeContext& context, Index last_tick);

    /// A step is one of an algorithm, and the scene is a diagram, without perspective.
    explicit Demo(const ModeContext& context);

    /// The panel's three counts, each of a part of the one before.
    static void counters(Ui& ui, const std::array<const char*, 3>& names, const std::array<std::size_t, 3>& counts);

    /// All pairs → candidates → contacts.
    static void counters(Ui& ui, const Detection& found);

    Timeline timeline_;
    Camera camera_;

private:
    bool is_diagram_ = false;
};

} // namespace hullscope
