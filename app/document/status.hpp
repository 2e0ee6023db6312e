// What the window has to say for itself: the task under way, or else a piece of news or an error.
#pragma once

#include "app/document/job.hpp"

#include <optional>
#include <string>

namespace hullscope {

/// News goes by itself. An error stays until it is dismissed or something else is opened.
struct Notice {
    enum class Kind { news, error };

    Kind kind;
    std::string text;
    double seconds_left = 4;
};

class Status {
public:
    /// Runs work that has a progress bar and a Cancel button, in place of any other. See `Job::start`.
    template <class Work, class Take>
    void start_task(std::string title, Work work, const Take& take) {
        task_ = std::move(title);
        job_.start(std::move(work), take);
    }

    void cancel_task() { job_.cancel(); }

    /// Returns when no task is left, or after about that long. Not for use in a frame.
    void wait_for_task(double seconds);

    [[nodiscard]] bool busy() const { return job_.running(); }

    /// Whether the task has only just begun. Most are over before anyone could notice the wait, or read a progress bar.
    [[nodiscard]] bool task_is_young() const { return busy() && task_seconds_ < 0.03; }

    // These need a task.
    [[nodiscard]] const std::string& task() const { return task_; }
    [[nodiscard]] const Progress& progress() const { return *job_.progress(); }

    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    [[nodiscard]] bool shows(Notice::Kind kind) const { return notice_ && notice_->kind == kind; }
    void tell(std::string news) { notice_ = Notice{Notice::Kind::news, std::move(news)}; }
    void fail(std::string cause) { notice_ = Notice{Notice::Kind::error, std::move(cause)}; }
    void dismiss() { notice_.reset(); }

    /// Runs `action`, and makes what it throws the notice.
    void attempt(const std::function<void()>& action);

    /// Takes in a finished task.
    void poll();

    /// The same, and lets time pass.
    void update(double seconds);

private:
    std::optional<Notice> notice_;
    std::string task_;
    double task_seconds_ = 0;
    Job job_;
};

} // namespace hullscope
