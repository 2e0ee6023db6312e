#include "app/document/job.hpp"

#include <future>

namespace hullscope {

struct Job::Run {
    Progress progress;
    std::function<void(std::any)> take;
    std::future<std::any> result; // destroyed first, which waits for the thread

    [[nodiscard]] bool finished() const {
        return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
};

Job::Job() = default;

Job::~Job() {
    if (current_) {
        current_->progress.cancel();
    }
}

void Job::launch(std::function<std::any(Progress&)> work, std::function<void(std::any)> take) {
    cancel();
    auto run = std::make_unique<Run>();
    run->take = std::move(take);
    run->result = std::async(std::launch::async, std::move(work), std::ref(run->progress));
    current_ = std::move(run);
}

void Job::cancel() {
    if (current_) {
        current_->progress.cancel();
        cancelled_.push_back(std::move(current_));
    }
}

void Job::poll() {
    std::erase_if(cancelled_, [](const std::unique_ptr<Run>& run) { return run->finished(); });
    if (current_ && current_->finished()) {
        const std::unique_ptr<Run> run = std::move(current_);
        run->take(run->result.get());
    }
}

void Job::wait(double seconds) const {
    if (current_) {
        current_->result.wait_for(std::chrono::duration<double>(seconds));
    }
}

const Progress* Job::progress() const {
    return current_ ? &current_->progress : nullptr;
}

} // namespace hullscope
