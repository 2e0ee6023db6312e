// The time and peak memory of a whole process.
#pragma once

#include "tests/app/program.hpp"

#include <cmath>

namespace hullscope::bench {

struct Cost {
    double seconds = HUGE_VAL;
    double megabytes = 0;
    std::string output;
    double processor_seconds = 0; ///< Of the last run, in hundredths.
};

/// The best of `runs`, by GNU time. `launcher` is not timed.
Cost cost_of(const testing::Words& command, int runs, const testing::Words& launcher = {});

} // namespace hullscope::bench
