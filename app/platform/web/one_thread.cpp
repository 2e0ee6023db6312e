// A page opened from a file cannot share memory between threads. So the frames and the work in the background take
// turns on one: each piece of work has a stack of its own, on which the browser can pause it.
#include "app/platform/platform.hpp"
#include "app/platform/web/bridge.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

#include <array>
#include <memory>

namespace hullscope {
namespace {

struct Work {
    std::function<std::any()> function;
    std::promise<std::any> result;
    alignas(16) std::array<std::byte, 8 << 20> stack;
};

std::function<bool()> kept_turn;

} // namespace

FOR_THE_PAGE void program_turn() {
    kept_turn();
}

FOR_THE_PAGE void program_run_work(Work* work) {
    try {
        work->result.set_value(work->function());
    } catch (const std::exception&) {
        work->result.set_exception(std::current_exception());
    }
}

/// It is called off the work's stack.
FOR_THE_PAGE void program_end_work(Work* work, bool trapped) {
    const std::unique_ptr<Work> ended(work);
    if (trapped) {
        ended->result.set_exception(std::make_exception_ptr(
            Error("the browser stopped the work. The input may be too large, or nested too deeply, for a web page")));
    }
}

void keep_turning(std::function<bool()> turn) {
    kept_turn = std::move(turn);
}

std::future<std::any> run_in_background(std::function<std::any()> work) {
    auto started = std::make_unique_for_overwrite<Work>();
    started->function = std::move(work);
    std::future<std::any> result = started->result.get_future();
    void* top = started->stack.data() + started->stack.size();
    page_start_work(started.release(), top);
    return result;
}

void give_way() {
    if (page_should_pause()) {
        page_pause(0);
    }
}

void sleep_for(double seconds) {
    if (page_can_pause()) {
        page_pause(seconds);
    }
}

// These stand in for engine/core/parallel.cpp.

void parallel_for(std::size_t count, LoopBody body) {
    for (std::size_t index = 0; index < count; ++index) {
        body(index);
        give_way();
    }
}

void parallel_jobs(std::size_t count, LoopBody job) {
    parallel_for(count, job);
}

struct ThreadLimit::Control {};

ThreadLimit::ThreadLimit(std::size_t /*threads*/) {}

ThreadLimit::~ThreadLimit() = default;

} // namespace hullscope
