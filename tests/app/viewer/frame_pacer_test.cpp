#include "app/viewer/frame_pacer.hpp"

#include <doctest/doctest.h>

#include <utility>

using namespace hullscope;

namespace {

/// The window's loop on a clock that moves only when the loop sleeps.
struct Loop {
    struct Counts {
        int frames = 0;
        int refinings = 0;
        int file_checks = 0;
        double passed = 0; ///< The time that the frames were told of.
    };

    Loop() { run_for(1); }

    Counts run_for(double seconds) {
        Counts counts;
        const double end = now + seconds;
        while (true) {
            const std::optional<double> patience = pacer.patience(now, activity);
            if (!patience || now + *patience > end) {
                now = end;
                return counts;
            }
            now += *patience + 1e-9;
            counts.file_checks += pacer.take_file_check(now, activity) ? 1 : 0;
            if (pacer.refining_due(now, activity)) {
                ++counts.refinings;
                now += 0.015;
            }
            if (pacer.frame_due(now, activity)) {
                ++counts.frames;
                counts.passed += pacer.begin_frame(now, activity.pace);
                pacer.end_frame(activity.pace);
            }
        }
    }

    FramePacer pacer;
    Activity activity;
    double now = 100;
};

} // namespace

TEST_CASE("the first frame is due at once") {
    CHECK(FramePacer().frame_due(0, {}));
}

TEST_CASE_FIXTURE(Loop, "a window at rest sleeps until there is input and then draws a few frames") {
    CHECK(pacer.patience(now, activity) == std::nullopt);
    CHECK(pacer.at_rest(activity));
    pacer.note_input(now);
    CHECK(pacer.patience(now, activity) == 0.0);
    CHECK(!pacer.at_rest(activity));
    const Counts counts = run_for(3600);
    CHECK(counts.frames >= 3);
    CHECK(counts.frames <= 5);
    CHECK(pacer.at_rest(activity));
}

TEST_CASE_FIXTURE(Loop, "motion is drawn 60 times a second and progress 15 times") {
    for (const auto& [pace, rate] : {std::pair{Pace::stepping, 60}, {Pace::motion, 60}, {Pace::progress, 15}}) {
        activity.pace = pace;
        run_for(1);
        const Counts counts = run_for(10);
        CHECK(counts.frames == doctest::Approx(10 * rate).epsilon(0.01));
        CHECK(counts.passed == doctest::Approx(10).epsilon(0.01));
    }
}

TEST_CASE_FIXTURE(Loop, "input does not wait for the slow pace of a progress bar") {
    activity.pace = Pace::progress;
    run_for(1);
    pacer.note_input(now);
    CHECK(run_for(3.5 / 60).frames == 4);
}

TEST_CASE_FIXTURE(Loop, "the end of work is followed by frames enough to settle") {
    activity.pace = Pace::progress;
    run_for(1);
    pacer.begin_frame(now, activity.pace);
    pacer.end_frame(activity.pace = Pace::rest);
    CHECK(run_for(60).frames == 3);
}

TEST_CASE_FIXTURE(Loop, "work that begins between frames and ends within one is followed by frames too") {
    pacer.begin_frame(now, Pace::progress);
    pacer.end_frame(Pace::rest);
    CHECK(run_for(60).frames == 3);
}

TEST_CASE_FIXTURE(Loop, "time at rest does not count and a stall counts as half a second") {
    CHECK(pacer.begin_frame(now += 60, Pace::rest) == 0);
    pacer.end_frame(Pace::stepping);
    CHECK(pacer.begin_frame(now += 0.25, Pace::stepping) == doctest::Approx(0.25));
    pacer.end_frame(Pace::stepping);
    CHECK(pacer.begin_frame(now += 60, Pace::stepping) == 0.5);
}

TEST_CASE_FIXTURE(Loop, "a draft is refined only once the user and the timeline pause") {
    activity.scene = Activity::Scene::draft;
    for (int move = 0; move < 20; ++move) {
        pacer.note_input(now);
        CHECK(run_for(0.05).refinings == 0);
    }
    run_for(0.1);
    const Counts paused = run_for(1.5);
    CHECK(paused.refinings == doctest::Approx(100).epsilon(0.02)); // back to back
    CHECK(paused.frames == 0);
    CHECK(!pacer.at_rest(activity));

    activity.pace = Pace::stepping;
    CHECK(run_for(1).refinings == 0);
    activity.pace = Pace::motion;
    const Counts moving = run_for(2);
    CHECK(moving.refinings == moving.frames);
    activity.pace = Pace::progress;
    CHECK(run_for(1.5).refinings == doctest::Approx(100).epsilon(0.02));
}

TEST_CASE_FIXTURE(Loop, "a picture that is to be saved comes before any frame") {
    activity = {.pace = Pace::stepping, .scene = Activity::Scene::urgent};
    pacer.note_input(now);
    CHECK(pacer.refining_due(now, activity));
    CHECK(run_for(1).frames == 0);
}

TEST_CASE_FIXTURE(Loop, "a hidden window draws nothing and watching files draws nothing") {
    activity = {.pace = Pace::stepping, .scene = Activity::Scene::draft, .visible = false, .watching_files = true};
    const Counts hidden = run_for(10.1);
    CHECK(hidden.frames + hidden.refinings == 0);
    CHECK(hidden.file_checks == 26);
    activity = {.watching_files = true};
    CHECK(run_for(10).frames == 0);
}
