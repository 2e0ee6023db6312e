// Loops that use all cores.
#pragma once

#include <cstddef>
#include <memory>

namespace hullscope {

/// While it lives, the loops of all threads use at most that many threads.
class ThreadLimit {
public:
    explicit ThreadLimit(std::size_t threads);
    ~ThreadLimit();
    ThreadLimit(const ThreadLimit&) = delete;
    ThreadLimit& operator=(const ThreadLimit&) = delete;

private:
    struct Control;
    std::unique_ptr<Control> control_;
};

} // namespace hullscope
