// Lets long work say how far it is, and lets another thread stop it.
#pragma once

#include "engine/core/error.hpp"

#include <atomic>
#include <functional>
#include <utility>

namespace hullscope {

/// Every member may be called from any thread.
class Progress {
public:
    Progress() = default;

    /// `listener` is called at every report and check, on the thread that makes it. What it throws stops the work.
    explicit Progress(std::function<void()> listener) : listener_(std::move(listener)) {}

    /// `stage` must be a string literal. Throws `Cancelled` once `cancel` has been called.
    void report(const char* stage, double fraction) {
        stage_ = stage;
        fraction_ = fraction;
        check();
    }

    /// The same, for work that has nothing new to report.
    void check() const {
        if (listener_) {
            listener_();
        }
        if (cancelled_) {
            throw Cancelled();
        }
    }

    void cancel() { cancelled_ = true; }

    [[nodiscard]] bool cancelled() const { return cancelled_; }
    [[nodiscard]] const char* stage() const { return stage_; }

    /// How much of the current stage is done, from 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    std::atomic<const char*> stage_ = "Starting";
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::function<void()> listener_;
};

/// Reports to `progress`, if there is one.
inline void report_progress(Progress* progress, const char* stage, double fraction = 0) {
    if (progress != nullptr) {
        progress->report(stage, fraction);
    }
}

/// Lets `progress` stop the work here, if there is one.
inline void check_progress(const Progress* progress) {
    if (progress != nullptr) {
        progress->check();
    }
}

} // namespace hullscope
