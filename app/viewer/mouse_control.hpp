// Turns the mouse's moves over the scene into camera moves, or hands them to the mode.
#pragma once

#include "app/modes/mode.hpp"
#include "app/viewer/window.hpp"

namespace hullscope {

inline constexpr double double_click_seconds = 0.4;

class MouseControl {
public:
    /// `scale` is ImGui's units in a window point. Only input that starts on the bare scene counts.
    void handle(const InputEvent& event, Mode& mode, const View& view, float scale);

    /// Where the mouse rests on the scene, if it does.
    [[nodiscard]] std::optional<WindowPoint> resting_cursor() const;

    [[nodiscard]] bool held() const { return grip_ != Grip::none; }

private:
    enum class Grip { none, orbit, pan, mode };

    void move(WindowPoint position, Mode& mode, const View& view);
    void press(const MouseChange& change, Mode& mode, const View& view);
    void release(const MouseChange& change, Mode& mode, const View& view);

    WindowPoint cursor_{0};
    Grip grip_ = Grip::none;
    MouseButton held_ = MouseButton::left;
    WindowPoint pressed_at_{0};
    bool dragged_ = false;
    WindowPoint clicked_at_{0};
    double click_time_ = -1;
};

} // namespace hullscope
