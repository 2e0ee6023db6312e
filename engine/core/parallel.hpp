// Loops that use all cores. They may be nested, and return when all their work is done. If the work throws, the rest
// is dropped and the caller gets the exception.
#pragma once

#include <cstddef>
#include <memory>

namespace hullscope {

/// Refers to a function of one index, such as a lambda in a call. Unlike `std::function`, it never allocates.
class LoopBody {
public:
    template <class Function>
    LoopBody(const Function& function)
        : function_(&function),
          call_([](const void* erased, std::size_t index) { (*static_cast<const Function*>(erased))(index); }) {}

    void operator()(std::size_t index) const { call_(function_, index); }

private:
    const void* function_;
    void (*call_)(const void*, std::size_t);
};

/// Calls `body` once with each index below `count`, in any order. The call is not inlined, so an index should stand for
/// a batch of small items.
void parallel_for(std::size_t count, LoopBody body);

/// The same for long jobs that have loops of their own. A thread that waits inside one job does not start another, so
/// no more jobs hold memory at once than there are threads.
void parallel_jobs(std::size_t count, LoopBody job);

void parallel_invoke(const auto& first, const auto& second) {
    parallel_for(2, [&](std::size_t index) { index == 0 ? first() : second(); });
}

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
