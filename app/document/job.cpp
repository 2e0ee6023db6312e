#include "app/document/job.hpp"

#include "app/platform/platform.hpp"

namespace hullscope {

struct Job::Run {
    std::shared_ptr<Progress> progress = std::make_shared<Progress>(give_way);
    std::function<void(std::any)> take;
    std::future<std::any> result; // destroyed first, which on a desktop waits for the thread

    [[nodiscard]] bool finished() const {
        return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
};

Job::Job() = default;

Job::~Job() {
    if (current_) {
        current_->progress->cancel();
    }
}

void Job::launch(std::function<std::any(Progress&)> work, std::function<void(std::any)> take) {
    cancel();
    auto run = std::make_unique<Run>();
    run->take = std::move(take);
    run->result = run_in_background([work = std::move(work), progress = run->progress] { return work(*progress); });
    current_ = std::move(run);
}

void Job::cancel() {
    if (current_) {
        current_->progress->cancel();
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
    return current_ ? current_->progress.get() : nullptr;
}

} // namespace hullscope
