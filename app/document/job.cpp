#include "app/document/job.hpp"

#include <future>

namespace hullscope {

struct Job::Run {
    Progress progress;
    std::future<Commit> result; // destroyed first, which waits for the thread

    [[nodiscard]] bool ends_within(double seconds) const {
        return result.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
    }
};

Job::Job() = default;

Job::~Job() {
    if (current_) {
        current_->progress.cancel();
    }
}

void Job::start(Work work) {
    cancel();
    current_ = std::make_unique<Run>();
    current_->result = std::async(std::launch::async, std::move(work), std::ref(current_->progress));
}

void Job::cancel() {
    if (current_) {
        current_->progress.cancel();
        cancelled_.push_back(std::move(current_));
    }
}

void Job::poll(double seconds) {
    std::erase_if(cancelled_, [](const std::unique_ptr<Run>& run) { return run->ends_within(0); });
    if (current_ && current_->ends_within(seconds)) {
        const std::unique_ptr<Run> finished = std::move(current_);
        finished->result.get()();
    }
}

const Progress* Job::progress() const {
    return current_ ? &current_->progress : nullptr;
}

} // namespace hullscope
