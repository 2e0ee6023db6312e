// Work that runs off the render thread.
#pragma once

#include "engine/core/progress.hpp"

#include <any>
#include <functional>
#include <memory>
#include <vector>

namespace hullscope {

/// Runs one piece of work at a time; starting another cancels the last without waiting for it.
class Job {
public:
    Job();
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work(Progress&)` runs in the background, so it may read only what it has captured by value and nobody
    /// changes. `poll` hands what it returns to `take`.
    template <class Work, class Take>
    void start(Work work, const Take& take) {
        using Result = std::invoke_result_t<Work, Progress&>;
        launch(std::move(work), [take](std::any result) { take(std::any_cast<Result>(std::move(result))); });
    }

    void cancel();

    /// If the work is finished, hands over its result or rethrows what it threw. It never waits.
    void poll();

    /// Returns when the work is finished, or after that long. Not for use in a frame.
    void wait(double seconds) const;

    /// Null when nothing is running.
    [[nodiscard]] const Progress* progress() const;
    [[nodiscard]] bool running() const { return progress() != nullptr; }

private:
    struct Run;

    void launch(std::function<std::any(Progress&)> work, std::function<void(std::any)> take);

    std::unique_ptr<Run> current_;
    std::vector<std::unique_ptr<Run>> cancelled_;
};

} // namespace hullscope
