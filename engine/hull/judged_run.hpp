// Runs that may go wrong: another program's, replayed from its log, and our own in float32. Each step is judged
// exactly, from the hull that the run itself had before it.
#pragma once

#include "engine/hull/history.hpp"
#include "engine/hull/step_log.hpp"
#include "engine/hull/verdict.hpp"

namespace hullscope {

/// `points` must outlive its history.
struct JudgedRun {
    HullHistory history;
    Verdict verdict;
};

/// It has all the log's steps, whatever they do. Which face owns a point is worked out here, as an exact run would.
/// Throws `Error` where `convex_hull` does.
JudgedRun replay(std::span<const Vec3> points, const StepLog& log, const Allowance& allowance,
                 Progress* progress = nullptr);

enum class WhenBroken {
    stop,
    go_on, ///< An eye whose horizon is torn is dropped.
};

struct Float32Rules {
    double epsilon = 0; ///< As in `QuickHull`.
    WhenBroken when_broken = WhenBroken::stop;
};

JudgedRun run_in_float32(std::span<const Vec3> points, const Float32Rules& rules, const Allowance& allowance,
                         Progress* progress = nullptr);

} // namespace hullscope
