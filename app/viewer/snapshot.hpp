// F12's way from the key to a PNG file.
#pragma once

#include "app/render/scene_renderer.hpp"

namespace hullscope {

class Workbench;

/// A large scene takes a while to draw in full. Until then input and time stand still, so that the picture is the one
/// that was asked for.
class Snapshot {
public:
    void ask() { state_ = State::wanted; }

    [[nodiscard]] bool pending() const { return state_ != State::none; }
    [[nodiscard]] bool stops_time() const { return state_ == State::developing; }

    /// Call it in each frame, once the scene is shown. Returns whether this frame is to be saved.
    bool develop(const SceneRenderer& renderer);

    /// Saves that part of the window, in the background.
    void take(Workbench& bench, Pixels corner, Pixels size);

private:
    enum class State { none, wanted, developing };

    State state_ = State::none;
};

} // namespace hullscope
