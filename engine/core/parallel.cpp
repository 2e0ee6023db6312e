#include "engine/core/parallel.hpp"

#include <tbb/global_control.h>

namespace hullscope {

struct ThreadLimit::Control : tbb::global_control {
    using global_control::global_control;
};

ThreadLimit::ThreadLimit(std::size_t threads)
    : control_(std::make_unique<Control>(Control::max_allowed_parallelism, threads)) {}

ThreadLimit::~ThreadLimit() = default;

} // namespace hullscope
