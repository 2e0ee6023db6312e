#include "app/document/status.hpp"

#include <chrono>

namespace hullscope {

void Status::wait_for_task(double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (busy() && std::chrono::steady_clock::now() < end) {
        constexpr double slice = 0.01;
        job_.wait(slice);
        update(slice);
    }
}

void Status::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::bad_alloc&) {
        fail(task_ + ": there is not enough memory");
    } catch (const std::exception& error) {
        fail(error.what());
    }
}

void Status::poll() {
    attempt([&] { job_.poll(); });
    if (!busy()) {
        task_seconds_ = 0;
    }
}

void Status::update(double seconds) {
    if (shows(Notice::Kind::news)) {
        notice_->seconds_left -= seconds;
        if (notice_->seconds_left <= 0) {
            dismiss();
        }
    }
    task_seconds_ += seconds;
    poll();
}

} // namespace hullscope
