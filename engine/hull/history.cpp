#include "engine/hull/history.hpp"

#include "engine/core/predicates.hpp"
#include "engine/hull/detail/recording.hpp"
#include "engine/hull/judged_run.hpp"
#include "engine/hull/quickhull.hpp"

#include <algorithm>

namespace hullscope {
namespace {

HullHistory exact_run(std::span<const Vec3> points, Progress* progress) {
    QuickHull hull(points);
    HullHistory::Recording recording(points, Arithmetic::exact);
    for (StepRecord record; !hull.done();) {
        report_progress(progress, "Running QuickHull", recording.share_settled());
        hull.step(&record);
        recording.simplex = hull.simplex();
        hull.status() == HullStatus::flat ? recording.append_flat(hull.hull()) : recording.append(record);
    }
    return std::move(recording).finish();
}

} // namespace

HullHistory::HullHistory(std::span<const Vec3> points, Arithmetic arithmetic, Progress* progress)
    : HullHistory(arithmetic == Arithmetic::exact ? exact_run(points, progress)
                                                  : run_in_float32(points, {}, {}, progress).history) {}

std::span<const Vec3> HullHistory::points() const {
    return recording_->points;
}

Arithmetic HullHistory::arithmetic() const {
    return recording_->arithmetic;
}

const Simplex& HullHistory::simplex() const {
    return recording_->simplex;
}

const std::optional<ConvexHull>& HullHistory::flat() const {
    return recording_->flat;
}

const std::optional<HullFault>& HullHistory::fault() const {
    return recording_->fault;
}

Index HullHistory::last_step() const {
    return recording_->last_step();
}

std::span<const StepSummary> HullHistory::steps() const {
    return recording_->steps;
}

std::span<const FaceLife> HullHistory::faces() const {
    return recording_->faces;
}

std::span<const PointLife> HullHistory::lives() const {
    return recording_->lives;
}

std::span<const FaceId> HullHistory::seen_in(Index step) const {
    const std::size_t begin = recording_->seen_ends[step == 0 ? 0 : step - 1];
    return std::span(recording_->seen).subspan(begin, recording_->seen_ends[step] - begin);
}

std::span<const Index> HullHistory::owned_by(FaceId face) const {
    return recording_->owned_by(face);
}

std::span<const Index> HullHistory::exact_tests_in(Index step) const {
    const std::size_t begin = recording_->steps[step == 0 ? 0 : step - 1].exact_tests;
    return std::span(recording_->exact_tests).subspan(begin, recording_->steps[step].exact_tests - begin);
}

std::vector<Triangle> HullHistory::triangles_at(Index step) const {
    if (flat() && step > 0) {
        return flat()->triangles();
    }
    std::vector<Triangle> triangles;
    for (const FaceLife& face : faces().first(steps()[step].first_new_face + steps()[step].new_faces)) {
        if (face.alive_at(step)) {
            triangles.push_back(face.corners);
        }
    }
    return triangles;
}

std::vector<Index> HullHistory::discarded_by(Index step) const {
    std::vector<Index> discarded;
    const std::span<const PointLife> all = lives();
    for (Index point = 0; point < all.size(); ++point) {
        if (all[point].fate == Fate::discarded && all[point].settled <= step) {
            discarded.push_back(point);
        }
    }
    return discarded;
}

std::vector<FaceId> HullHistory::owners_of(Index point) const {
    // When its owner is removed, a point can only go to a face made in that same step.
    std::vector<FaceId> owners;
    for (Index step = 1; step <= last_step() && lives()[point].waits_at(step);) {
        const FaceId end = steps()[step].first_new_face + steps()[step].new_faces;
        FaceId face = steps()[step].first_new_face;
        while (face < end && std::ranges::count(owned_by(face), point) == 0) {
            ++face;
        }
        if (face < end) {
            owners.push_back(face);
        }
        step = face < end ? faces()[face].removed : step + 1;
    }
    return owners;
}

double HullHistory::distance(FaceId face, Index point) const {
    const auto [a, b, c] = recording_->faces[face].corners;
    const std::span<const Vec3> at = recording_->points;
    return height_over(at[a], at[b], at[c], at[point]).value;
}

} // namespace hullscope
