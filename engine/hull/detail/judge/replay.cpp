#include "engine/hull/detail/judge/step_judge.hpp"
#include "engine/hull/detail/recording.hpp"
#include "engine/hull/detail/simplex_search.hpp"
#include "engine/hull/horizon.hpp"
#include "engine/hull/judged_run.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace hullscope {
namespace {

/// The first four points that the faces use. A broken log may have fewer, and then the last is repeated.
Simplex simplex_of(std::span<const Triangle> faces) {
    std::vector<Index> corners;
    for (const Triangle& face : faces) {
        std::ranges::copy_if(face, std::back_inserter(corners), [&](Index corner) {
            return corners.size() < 4 && std::ranges::count(corners, corner) == 0;
        });
    }
    corners.resize(4, corners.empty() ? 0 : corners.back());
    return {.corners = {corners[0], corners[1], corners[2], corners[3]}, .dimension = 3};
}

class Replayer {
public:
    Replayer(std::span<const Vec3> points, const StepLog& log, const Allowance& allowance, Progress* progress)
        : points_(points), progress_(progress), recording_(points, Arithmetic::exact), judge_(points, allowance),
          owners_(points.size(), no_index), unowned_(points.size()) {
        recording_.simplex = simplex_of(log.steps.front().created);
        std::iota(unowned_.begin(), unowned_.end(), Index{0});
    }

    void take(const LoggedStep& logged) {
        report_progress(progress_, "Replaying the log", recording_.share_settled());
        StepRecord step = logged.faces == LoggedStep::Faces::logged ? as_logged(logged) : exact_step(logged.eye);
        step.discarded = logged.discarded;
        if (judge_.judge(step) == StepOutcome::given_up) {
            return recording_.append_given_up(step);
        }
        reassign_orphans(step);
        recording_.append(step);
        recording_.steps.back().edges = static_cast<Index>(judge_.hull().edge_count());
    }

    JudgedRun finish() && {
        judge_.judge_end(progress_);
        return {std::move(recording_).finish(), std::move(judge_).verdict()};
    }

private:
    StepRecord as_logged(const LoggedStep& logged) {
        StepRecord step{.eye = logged.eye, .seen = faces_named(logged.removed)};
        if (logged.eye != no_index) {
            const Sight sight = judge_.look_from(logged.eye, step.seen, owners_[logged.eye], 0);
            step.eye_face = sight.highest;
            step.eye_distance = sight.height;
        }
        for (Triangle corners : logged.created) { // as ours are: a horizon edge, then the eye
            if (const auto eye = std::ranges::find(corners, logged.eye) - corners.begin(); eye < 2) {
                std::ranges::rotate(corners, corners.begin() + eye + 1);
            }
            create(step, corners);
        }
        return step;
    }

    [[nodiscard]] StepRecord exact_step(Index eye) const {
        Sight sight = judge_.look_from(eye, {}, owners_[eye], no_index);
        StepRecord step{eye, sight.highest, sight.height, std::move(sight.seen)};
        for (const auto& [from, to] : rim_of(judge_.hull().corners(step.seen))) {
            create(step, {from, to, eye});
        }
        return step;
    }

    void create(StepRecord& step, const Triangle& corners) const {
        step.created.push_back({judge_.hull().next_id() + static_cast<FaceId>(step.created.size()), corners, 0});
    }

    /// A face that is named twice is no longer there the second time.
    std::vector<FaceId> faces_named(std::span<const FaceName> names) {
        const LiveFaces& hull = judge_.hull();
        std::vector<FaceId> faces;
        std::set<FaceId> taken;
        for (const FaceName& name : names) {
            const auto* corners = std::get_if<Triangle>(&name);
            const FaceId id = corners != nullptr ? hull.find(*corners) : std::get<FaceId>(name);
            if (hull.has(id) && taken.insert(id).second) {
                faces.push_back(id);
            } else if (corners != nullptr) {
                judge_.note_unknown_face(*corners);
            } else {
                judge_.note_unknown_face(id < hull.next_id() ? std::optional(hull.corners(id)) : std::nullopt);
            }
        }
        return faces;
    }

    void reassign_orphans(StepRecord& step) {
        std::vector<Index> orphans = std::exchange(unowned_, {});
        for (const FaceId id : step.seen) {
            std::ranges::copy(recording_.owned_by(id), std::back_inserter(orphans));
        }
        std::vector<Index> settled = step.discarded;
        for (const NewFace& face : step.created) {
            std::ranges::copy(face.corners, std::back_inserter(settled));
        }
        std::ranges::sort(settled);
        std::erase_if(orphans, [&](Index point) {
            return recording_.lives[point].fate != Fate::waiting || std::ranges::binary_search(settled, point);
        });
        for (NewFace& face : step.created) {
            report_progress(progress_, "Replaying the log", recording_.share_settled());
            const auto given =
                std::ranges::partition(orphans, [&](Index point) { return !sees(points_, face.corners, point); });
            for (const Index point : given) {
                step.owned.push_back(point);
                owners_[point] = face.id;
            }
            face.owned_end = static_cast<Index>(step.owned.size());
            orphans.erase(given.begin(), given.end());
        }
        // Two triangles back to back have no inside: a point in their plane may be beside them.
        const bool flat_start = step.eye == no_index && step.created.size() == 2;
        std::ranges::copy(orphans, std::back_inserter(flat_start ? unowned_ : step.discarded));
    }

    std::span<const Vec3> points_;
    Progress* progress_;
    HullHistory::Recording recording_;
    StepJudge judge_;
    std::vector<FaceId> owners_; ///< The last face that each point was given to.
    std::vector<Index> unowned_; ///< The points that wait for their first.
};

} // namespace

JudgedRun replay(std::span<const Vec3> points, const StepLog& log, const Allowance& allowance, Progress* progress) {
    SimplexSearch search(points);
    search.advance(); // it checks the coordinates
    if (search.simplex().dimension < 3 && log.steps.size() == 1 && log.steps.front().created.empty()) {
        return {HullHistory(points), {allowance}};
    }
    Replayer replayer(points, log, allowance, progress);
    for (const LoggedStep& step : log.steps) {
        replayer.take(step);
    }
    JudgedRun run = std::move(replayer).finish();
    run.verdict.cut_off = log.cut_off;
    return run;
}

} // namespace hullscope
