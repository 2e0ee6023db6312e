// A progress bar on standard error.
#pragma once

#include "engine/core/progress.hpp"

#include <future>

namespace hullscope {

/// While it lives it shows `progress`, if standard error is a terminal and the work takes long enough to notice.
class ProgressBar {
public:
    explicit ProgressBar(const Progress& progress);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

private:
    std::promise<void> finished_;
    std::future<void> drawing_;
};

} // namespace hullscope
