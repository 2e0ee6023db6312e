// The one file that knows oneTBB.
#include "engine/core/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace hullscope {

void parallel_for(std::size_t count, LoopBody body) {
    tbb::parallel_for(std::size_t{0}, count, body);
}

void parallel_jobs(std::size_t count, LoopBody job) {
    const auto isolated = [&](std::size_t index) { tbb::this_task_arena::isolate([&] { job(index); }); };
    tbb::parallel_for(std::size_t{0}, count, isolated, tbb::simple_partitioner());
}

struct ThreadLimit::Control : tbb::global_control {
    using global_control::global_control;
};

ThreadLimit::ThreadLimit(std::size_t threads)
    : control_(std::make_unique<Control>(Control::max_allowed_parallelism, threads)) {}

ThreadLimit::~ThreadLimit() = default;

} // namespace hullscope
