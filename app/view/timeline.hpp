// Where a mode is in its run of steps, and whether it is playing.
#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace hullscope {

/// A step's last phase is the step done, so a moment alone decides the picture. Step 0 has only that phase.
struct Moment {
    Index step = 0;
    Index phase = 0;

    bool operator==(const Moment&) const = default;
};

/// The steps that are flagged on the bar. Each list ascends.
struct StepMarks {
    std::vector<Index> faults;
    std::vector<Index> slips;
};

class Timeline {
public:
    double steps_per_second = 2;
    StepMarks marks;

    /// Starts a new run, at step 0. The steps before `first_phased` are only ever shown done.
    void restart(Index last_step, Index phases = 1, Index first_phased = 1);

    /// Takes a changed run in place of this one, and stays at this moment, or at the end.
    void replace_run(Index last_step, Index phases);

    /// For a run that is still being worked out. It stays at step 0, and notes where it is sent: at first to `step`.
    void await_run(Index step);
    [[nodiscard]] std::optional<Index> awaited_step() const { return awaited_step_; }

    /// Ends that wait, at the step that was last asked for.
    void take_run(Index last_step);

    [[nodiscard]] Moment moment() const { return moment_; }
    [[nodiscard]] Index step() const { return moment_.step; }
    [[nodiscard]] Index last_step() const { return last_step_; }
    [[nodiscard]] bool mid_step() const { return moment_.phase + 1 < phases_; }
    [[nodiscard]] bool at_end() const { return step() == last_step_ && !mid_step(); }

    /// The last step that is complete.
    [[nodiscard]] Index steps_done() const { return step() - (mid_step() ? 1 : 0); }

    // Each of these pauses, cuts short any transition, and stops at the ends of the run.
    void go_to(Index step);
    void go_to(Moment moment);
    void step_forward();
    void step_back();
    void phase_forward();
    void phase_back();

    void faster();
    void slower();

    /// From the end, it starts over.
    void play_or_pause();

    [[nodiscard]] bool playing() const { return playing_; }

    /// Lets time pass.
    void advance(double seconds);

    /// How far the picture is in arriving at this moment, eased from 0 to 1.
    [[nodiscard]] double transition() const;

    [[nodiscard]] bool moving() const { return playing_ || seconds_left_ > 0; }

private:
    void start_transition(double seconds) { seconds_left_ = transition_seconds_ = seconds; }

    /// A whole step goes through its phases, and takes longer than one of them.
    [[nodiscard]] double step_seconds() const { return std::max(phase_seconds, 0.15 * phases_); }

    static constexpr double phase_seconds = 0.25;

    Moment moment_;
    std::optional<Index> awaited_step_;
    Index last_step_ = 0;
    Index phases_ = 1;
    Index first_phased_ = 1;
    bool playing_ = false;
    double steps_due_ = 0;
    double transition_seconds_ = phase_seconds;
    double seconds_left_ = 0;
};

} // namespace hullscope
