#include "app/cli/progress_bar.hpp"

#include "app/platform/platform.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace hullscope {
namespace {

void draw_until(const std::future<void>& finished, const Progress& progress) {
    constexpr int width = 30;
    std::string line;
    while (finished.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        const double fraction = std::clamp(progress.fraction(), 0.0, 1.0);
        line = fmt::format("\r[{:<{}}] {:3.0f}%  {:<32}", std::string(static_cast<std::size_t>(fraction * width), '#'),
                           width, 100 * fraction, progress.stage());
        std::fputs(line.c_str(), stderr);
    }
    if (!line.empty()) {
        std::fputs(fmt::format("\r{:{}}\r", "", line.size() - 1).c_str(), stderr);
    }
}

} // namespace

ProgressBar::ProgressBar(const Progress& progress) {
    if (messages_go_to_a_terminal()) {
        drawing_ = std::async(std::launch::async, draw_until, finished_.get_future(), std::cref(progress));
    }
}

ProgressBar::~ProgressBar() {
    finished_.set_value();
}

} // namespace hullscope
