// Decides when the window draws, and when it sleeps. It is told the time, in seconds, and reads no clock itself.
#pragma once

#include "app/view/pace.hpp"

#include <optional>

namespace hullscope {

/// What is going on in the window.
struct Activity {
    enum class Scene {
        complete,
        draft,  ///< Its full picture is drawn between frames, once the user pauses.
        urgent, ///< Somebody is waiting for its full picture, which comes before any frame.
    };

    Pace pace = Pace::rest;
    Scene scene = Scene::complete;
    bool visible = true;
    bool watching_files = false;
};

class FramePacer {
public:
    /// How long to sleep, unless input comes. Without a time, until it does.
    [[nodiscard]] std::optional<double> patience(double now, const Activity& activity) const;

    /// Each of these makes a frame due at once.
    void note_input(double now);
    void note_new_picture() { stale_ = true; }

    [[nodiscard]] bool frame_due(double now, const Activity& activity) const {
        return now + early >= next_frame(activity);
    }
    [[nodiscard]] bool refining_due(double now, const Activity& activity) const {
        return now + early >= next_refining(activity);
    }

    /// True a few times a second while files are watched.
    bool take_file_check(double now, const Activity& activity);

    /// Returns how much time the frame should let pass. Time at rest does not count, or a transition would be over
    /// before it began.
    double begin_frame(double now, Pace pace);

    /// `pace` is what the frame has left going on.
    void end_frame(Pace pace);

    /// Whether the window shows all that it will until the next input.
    [[nodiscard]] bool at_rest(const Activity& activity) const;

private:
    /// A browser gives turns at the screen's rate. One that came a moment too soon would lose a whole frame.
    static constexpr double early = 0.003;

    // When each is next due; infinity for never.
    [[nodiscard]] double next_frame(const Activity& activity) const;
    [[nodiscard]] double next_refining(const Activity& activity) const;
    [[nodiscard]] double next_file_check(const Activity& activity) const;

    bool stale_ = true;
    int frames_owed_ = 0;
    Pace last_pace_ = Pace::rest;
    double last_frame_ = 0;
    double last_input_ = 0;
    double last_file_check_ = 0;
};

} // namespace hullscope
