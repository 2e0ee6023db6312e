#include "engine/hull/detail/judge/step_judge.hpp"
#include "engine/hull/detail/recording.hpp"
#include "engine/hull/judged_run.hpp"
#include "engine/hull/quickhull.hpp"

namespace hullscope {
namespace {

/// The other mistakes may leave the hull whole.
std::optional<Invariant> invariant_broken_by(Mistake mistake) {
    switch (mistake) {
    case Mistake::torn_horizon:
    case Mistake::not_closed:
        return Invariant::closed;
    case Mistake::no_area:
        return Invariant::faces_have_area;
    case Mistake::not_convex:
    case Mistake::inward_face:
        return Invariant::convex;
    case Mistake::point_discarded:
    case Mistake::points_outside:
        return Invariant::contains_points;
    default:
        return std::nullopt;
    }
}

std::optional<HullFault> breakage_among(std::span<const Finding> findings) {
    for (const Finding& finding : findings) {
        if (const auto broken = invariant_broken_by(finding.mistake); broken && finding.severity == Severity::fault) {
            return HullFault{*broken, finding.faces, finding.point};
        }
    }
    return std::nullopt;
}

} // namespace

JudgedRun run_in_float32(std::span<const Vec3> points, const Float32Rules& rules, const Allowance& allowance,
                         Progress* progress) {
    QuickHull hull(points, Arithmetic::float32, rules.epsilon);
    HullHistory::Recording recording(points, Arithmetic::float32);
    StepJudge judge(points, allowance);
    StepRecord record;
    while (!hull.done() && !recording.fault) {
        report_progress(progress, "Running QuickHull", recording.share_settled());
        hull.step(&record);
        recording.simplex = hull.simplex();
        if (hull.status() == HullStatus::flat) {
            recording.append_flat(hull.hull());
            break;
        }
        if (hull.status() == HullStatus::torn_horizon && rules.when_broken == WhenBroken::go_on) {
            hull.drop_eye();
            record.discarded = {record.eye};
        }
        judge.judge(record) == StepOutcome::made ? recording.append(record) : recording.append_given_up(record);
        if (hull.status() == HullStatus::finished) {
            judge.judge_end(progress);
        }
        if (rules.when_broken == WhenBroken::stop) {
            recording.fault = breakage_among(judge.verdict().in_step(recording.last_step()));
        }
    }
    return {std::move(recording).finish(), std::move(judge).verdict()};
}

} // namespace hullscope
