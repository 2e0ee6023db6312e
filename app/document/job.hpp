// Work that runs off the render thread.
#pragma once

#include "engine/core/progress.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace hullscope {

/// Runs one piece of work at a time; starting another cancels the last without waiting for it.
class Job {
public:
    /// Runs on the thread that owns the job, and puts the result in place.
    using Commit = std::function<void()>;

    /// Runs on a thread of its own, so it may read only what it has captured by value and nobody changes.
    using Work = std::function<Commit(Progress&)>;

    Job();
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    void start(Work work);
    void cancel();

    /// Commits the work if it is finished, or rethrows what it threw. Waits up to `seconds` for that.
    void poll(double seconds = 0);

    /// Null when nothing is running.
    [[nodiscard]] const Progress* progress() const;
    [[nodiscard]] bool running() const { return progress() != nullptr; }

private:
    struct Run;
    std::unique_ptr<Run> current_;
    std::vector<std::unique_ptr<Run>> cancelled_;
};

} // namespace hullscope
