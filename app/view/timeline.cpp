#include "app/view/timeline.hpp"

#include <algorithm>

namespace hullscope {

void Timeline::restart(Index last_step, Index phases, Index first_phased) {
    awaited_step_.reset();
    first_phased_ = first_phased;
    last_step_ = last_step;
    phases_ = phases;
    go_to(0);
}

void Timeline::replace_run(Index last_step, Index phases) {
    const Moment kept = at_end() && step() > 0 ? Moment{no_index, no_index} : moment_;
    restart(last_step, phases);
    go_to(kept);
}

void Timeline::await_run(Index step) {
    restart(0);
    awaited_step_ = step;
}

void Timeline::take_run(Index last_step) {
    const Index step = awaited_step_.value_or(0);
    restart(last_step);
    go_to(step);
}

void Timeline::go_to(Index step) {
    go_to(Moment{step, phases_ - 1});
}

void Timeline::go_to(Moment moment) {
    if (awaited_step_) {
        awaited_step_ = moment.step;
    }
    moment_.step = std::min(moment.step, last_step_);
    moment_.phase = moment_.step < first_phased_ ? phases_ - 1 : std::min(moment.phase, phases_ - 1);
    playing_ = false;
    seconds_left_ = 0;
}

void Timeline::step_forward() {
    const bool watched = !at_end() && seconds_left_ == 0; // whoever presses again at once wants to get on
    go_to(std::min(awaited_step_.value_or(steps_done()), no_index - 1) + 1);
    if (watched) {
        start_transition(step_seconds());
    }
}

void Timeline::step_back() {
    go_to(std::max<Index>(awaited_step_.value_or(step()), 1) - 1);
}

void Timeline::phase_forward() {
    if (at_end()) {
        return;
    }
    go_to(mid_step() ? Moment{step(), moment_.phase + 1} : Moment{step() + 1, 0});
    start_transition(phase_seconds);
}

void Timeline::phase_back() {
    if (moment_.phase == 0 || step() < first_phased_) {
        step_back();
    } else {
        go_to(Moment{step(), moment_.phase - 1});
    }
}

void Timeline::faster() {
    steps_per_second = std::min(steps_per_second * 2, 4096.0);
}

void Timeline::slower() {
    steps_per_second = std::max(steps_per_second / 2, 0.5);
}

void Timeline::play_or_pause() {
    if (playing_) {
        playing_ = false;
        return;
    }
    if (at_end()) {
        go_to(0);
    }
    playing_ = !at_end();
    steps_due_ = 1;
}

void Timeline::advance(double seconds) {
    seconds_left_ = std::max(seconds_left_ - seconds, 0.0);
    if (!playing_) {
        return;
    }
    steps_due_ += seconds * steps_per_second;
    const auto steps = static_cast<Index>(steps_due_);
    if (steps > 0) {
        steps_due_ -= steps;
        go_to(steps_done() + steps);
        playing_ = !at_end();
        if (steps_per_second * phase_seconds < 1) {
            start_transition(std::min(step_seconds(), 0.5 / steps_per_second));
        }
    }
}

double Timeline::transition() const {
    const double left = seconds_left_ / transition_seconds_;
    return 1 - left * left;
}

} // namespace hullscope
