#include "app/viewer/frame_pacer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace hullscope {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double at_once = -never;

constexpr double frame_seconds = 1.0 / 60;
constexpr double progress_seconds = 1.0 / 15; // a software renderer would take the worker's time
constexpr double longest_frame_seconds = 0.5;
constexpr double rest_before_refining = 0.08; // so that refining does not take turns with a drag
constexpr double file_check_seconds = 0.4;
constexpr int frames_to_settle = 3; // after a change: ImGui sizes a new window over two frames

} // namespace

double FramePacer::next_frame(const Activity& activity) const {
    if (activity.scene == Activity::Scene::urgent) {
        return never;
    }
    if (stale_) {
        return at_once;
    }
    if (!activity.visible || (activity.pace == Pace::rest && frames_owed_ == 0)) {
        return never;
    }
    return last_frame_ + (activity.pace == Pace::progress && frames_owed_ == 0 ? progress_seconds : frame_seconds);
}

double FramePacer::next_refining(const Activity& activity) const {
    if (activity.scene == Activity::Scene::urgent) {
        return at_once;
    }
    if (!activity.visible || activity.scene == Activity::Scene::complete || activity.pace == Pace::stepping) {
        return never;
    }
    // What moves may start the picture over, so then it gets one turn a frame.
    return std::max(last_input_ + rest_before_refining, activity.pace == Pace::motion ? next_frame(activity) : at_once);
}

double FramePacer::next_file_check(const Activity& activity) const {
    return activity.watching_files ? last_file_check_ + file_check_seconds : never;
}

std::optional<double> FramePacer::patience(double now, const Activity& activity) const {
    const double next = std::min({next_frame(activity), next_refining(activity), next_file_check(activity)});
    return next == never ? std::nullopt : std::optional(std::max(next - now, 0.0));
}

void FramePacer::note_input(double now) {
    last_input_ = now;
    stale_ = true;
    frames_owed_ = frames_to_settle + 1;
}

bool FramePacer::take_file_check(double now, const Activity& activity) {
    const bool due = now >= next_file_check(activity);
    last_file_check_ = due ? now : last_file_check_;
    return due;
}

double FramePacer::begin_frame(double now, Pace pace) {
    stale_ = false;
    if (pace != last_pace_) { // work that began between frames may be over by the end of this one
        frames_owed_ = frames_to_settle + 1;
    }
    const double elapsed = now - std::exchange(last_frame_, now);
    return last_pace_ == Pace::rest ? 0 : std::min(elapsed, longest_frame_seconds);
}

void FramePacer::end_frame(Pace pace) {
    frames_owed_ = std::exchange(last_pace_, pace) != pace ? frames_to_settle : std::max(frames_owed_ - 1, 0);
}

bool FramePacer::at_rest(const Activity& activity) const {
    return next_frame(activity) == never && next_refining(activity) == never;
}

} // namespace hullscope
