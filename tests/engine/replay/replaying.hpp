// What the tests of the replay share.
#pragma once

#include "engine/hull/judged_run.hpp"
#include "engine/io/step_log_file.hpp"

#include <doctest/doctest.h>

namespace hullscope::testing {

inline JudgedRun replayed(std::span<const Vec3> points, std::string_view log, double tolerance = 0) {
    return replay(points, parse_step_log(log, "steps.jsonl", points.size()), {tolerance});
}

inline Finding first_fault_of(const JudgedRun& run) {
    const Finding* fault = run.verdict.first_fault();
    REQUIRE(fault != nullptr);
    return fault != nullptr ? *fault : Finding{};
}

} // namespace hullscope::testing
