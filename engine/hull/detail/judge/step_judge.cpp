#include "engine/hull/detail/judge/step_judge.hpp"

#include "engine/hull/horizon.hpp"
#include "engine/hull/outside_points.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace hullscope {
namespace {

constexpr std::size_t max_kept_faces_counted = 256;
constexpr std::size_t max_faces_searched_after_a_fault = 2000;

/// The least height of a triangle.
double width_of(const Vec3& a, const Vec3& b, const Vec3& c) {
    return length(cross(b - a, c - a)) / std::max({distance(a, b), distance(b, c), distance(c, a)});
}

} // namespace

Sight StepJudge::look_from(Index eye, std::span<const FaceId> removed, FaceId owner, std::size_t most) const {
    Sight sight;
    std::set<FaceId> tried;
    const auto look_at = [&](FaceId id) {
        if (tried.insert(id).second) {
            const SignedValue over = height(hull_.corners(id), eye);
            if (sight.highest == no_index || over.value > sight.height) {
                sight.highest = id;
                sight.height = over.value;
            }
            if (over.sign == Sign::positive) {
                sight.seen.push_back(id);
            }
        }
    };
    const auto look_around = [&](FaceId id) {
        for (const Edge& edge : edges_of(hull_.corners(id))) {
            if (const std::span<const FaceId> beyond = hull_.along(reversed(edge)); !beyond.empty()) {
                look_at(beyond.front());
            }
        }
    };
    std::ranges::for_each(removed, look_at);
    std::ranges::for_each(removed, look_around);
    if (hull_.has(owner)) {
        look_at(owner);
    }
    const bool on_or_outside = !sight.seen.empty() || (!tried.empty() && verdict_.allowance.forgives(sight.height));
    if (!on_or_outside && (!faulty_ || hull_.next_id() <= max_faces_searched_after_a_fault)) {
        std::ranges::for_each(hull_.all(), look_at);
    }
    for (std::size_t i = 0; i < sight.seen.size() && sight.seen.size() < most; ++i) {
        look_around(sight.seen[i]);
    }
    return sight;
}

void StepJudge::note_unknown_face(std::optional<Triangle> face) {
    note({.mistake = Mistake::unknown_face, .faces = face ? std::vector{*face} : std::vector<Triangle>()});
}

StepOutcome StepJudge::judge(const StepRecord& step) {
    ++step_;
    if (step.eye != no_index) {
        judge_sight(step);
    }
    const std::vector<Edge> horizon = rim_of(hull_.corners(step.seen));
    const bool torn = !step.seen.empty() && !is_one_loop(horizon);
    if (torn) {
        note(
            {.mistake = Mistake::torn_horizon, .faces = hull_.corners(step.seen), .point = step.eye, .edges = horizon});
    }
    const StepOutcome outcome = torn && step.created.empty() ? StepOutcome::given_up : StepOutcome::made;
    if (outcome == StepOutcome::made) {
        std::ranges::for_each(step.seen, [&](FaceId id) { hull_.remove(id); });
        std::ranges::for_each(step.created, [&](const NewFace& face) { hull_.add(face.corners); });
        find_middle();
        judge_areas(step);
        judge_edges(step, horizon);
        judge_facing(step);
        judge_discards(step);
    }
    close_step();
    return outcome;
}

/// A face whose plane holds the eye may go or stay: the hull is convex either way.
void StepJudge::judge_sight(const StepRecord& step) {
    const Sight sight = look_from(step.eye, step.seen, step.eye_face, step.seen.size() + max_kept_faces_counted);
    if (sight.highest == no_index) {
        note({.mistake = Mistake::eye_inside, .point = step.eye});
    } else if (sight.seen.empty()) {
        note_height(Mistake::eye_inside, {hull_.corners(sight.highest)}, step.eye, sight.height);
    }
    for (const FaceId id : step.seen) {
        if (const SignedValue over = height(hull_.corners(id), step.eye); over.sign == Sign::negative) {
            note_height(Mistake::unseen_removed, {hull_.corners(id)}, step.eye, over.value);
        }
    }
    const std::set<FaceId> removed(step.seen.begin(), step.seen.end());
    for (const FaceId id : sight.seen) {
        if (!removed.contains(id)) {
            note_height(Mistake::seen_kept, {hull_.corners(id)}, step.eye, height(hull_.corners(id), step.eye).value);
        }
    }
}

void StepJudge::judge_areas(const StepRecord& step) {
    for (const NewFace& face : step.created) {
        if (const auto [a, b, c] = face.corners; collinear(points_[a], points_[b], points_[c])) {
            note({.mistake = Mistake::no_area, .faces = {face.corners}});
        }
    }
}

void StepJudge::judge_edges(const StepRecord& step, std::span<const Edge> horizon) {
    std::set<Edge> touched;
    const auto touch = [&](const Edge& edge) { touched.insert(std::min(edge, reversed(edge))); };
    std::ranges::for_each(horizon, touch);
    for (const NewFace& face : step.created) {
        std::ranges::for_each(edges_of(face.corners), touch);
    }
    Finding open{.mistake = Mistake::not_closed};
    for (const Edge& edge : touched) {
        const std::size_t forwards = hull_.along(edge).size();
        const std::size_t backwards = hull_.along(reversed(edge)).size();
        if (forwards == 1 && backwards == 1) {
            judge_fold(edge);
        } else if (forwards + backwards > 0) {
            open.edges.push_back(edge);
        }
    }
    open.cases = open.edges.size();
    if (!open.edges.empty() || hull_.next_id() == 0) {
        note(std::move(open));
    }
}

/// Each face's far corner is in front of the other face. The lesser height counts, since a sliver's plane is noise.
void StepJudge::judge_fold(const Edge& edge) {
    const Triangle& left = hull_.corners(hull_.along(edge).front());
    const Triangle& right = hull_.corners(hull_.along(reversed(edge)).front());
    const SignedValue over_left = height(left, corner_after(right, edge));
    if (over_left.sign != Sign::positive || inside_out_) {
        return;
    }
    if (const double over_right = height(right, corner_after(left, edge)).value; over_right < over_left.value) {
        note_height(Mistake::not_convex, {right, left}, corner_after(left, edge), over_right);
    } else {
        note_height(Mistake::not_convex, {left, right}, corner_after(right, edge), over_left.value);
    }
}

/// A face that is folded flat onto its neighbour has no height over it, and only this shows it.
void StepJudge::judge_facing(const StepRecord& step) {
    if (!middle_) {
        return;
    }
    for (const NewFace& face : step.created) {
        const auto& [a, b, c] =
            std::array{points_[face.corners[0]], points_[face.corners[1]], points_[face.corners[2]]};
        if (const SignedValue over = height_over(a, b, c, *middle_); over.sign == Sign::positive) {
            note({.mistake = Mistake::inward_face,
                  .faces = {face.corners},
                  .distance = over.value,
                  .severity = severity_of(std::min(over.value, width_of(a, b, c)))});
        }
    }
}

/// Some programs start from two triangles back to back, so it may take a second step.
void StepJudge::find_middle() {
    if (middle_ || step_ > 2) {
        return;
    }
    const std::vector<Triangle> faces = hull_.corners(hull_.all());
    Vec3 sum(0);
    for (const auto& [a, b, c] : faces) {
        sum += points_[a] + points_[b] + points_[c];
    }
    const Vec3 middle = sum / (3.0 * static_cast<double>(std::max<std::size_t>(faces.size(), 1)));
    const auto all_have_it = [&](Sign side) {
        return !faces.empty() && std::ranges::all_of(faces, [&](const Triangle& face) {
            return orient3d(points_[face[0]], points_[face[1]], points_[face[2]], middle) == side;
        });
    };
    inside_out_ = all_have_it(Sign::positive);
    if (inside_out_ || all_have_it(Sign::negative)) {
        middle_ = middle;
    }
}

void StepJudge::judge_discards(const StepRecord& step) {
    for (const Index point : step.discarded) {
        const NewFace* highest = nullptr;
        double most = 0;
        for (const NewFace& face : step.created) {
            if (sees(points_, face.corners, point)) {
                const double over = height(face.corners, point).value;
                highest = over >= most ? &face : highest;
                most = std::max(most, over);
            }
        }
        if (highest != nullptr) {
            note_height(Mistake::point_discarded, {highest->corners}, point, most);
        }
    }
}

void StepJudge::judge_end(Progress* progress) {
    const std::vector<Triangle> faces = hull_.corners(hull_.all());
    const std::vector<OutsidePoint> outside =
        faces.empty() ? std::vector<OutsidePoint>() : points_outside(points_, points_, faces, progress);
    if (outside.empty()) {
        return;
    }
    // Beyond a sharp edge or corner, a point may be behind the face that is nearest.
    const OutsidePoint& furthest = outside.front();
    const Triangle& nearest = faces[furthest.triangle];
    const auto is_seen = [&](const Triangle& face) {
        return std::ranges::find_first_of(face, nearest) != face.end() && sees(points_, face, furthest.point);
    };
    const auto seen = std::ranges::find_if(faces, is_seen);
    const Severity severity = severity_of(furthest.distance);

    const std::span<const Finding> earlier = verdict_.in_step(step_);
    open_findings_.assign(earlier.begin(), earlier.end());
    verdict_.findings.resize(verdict_.findings.size() - earlier.size());
    note({.mistake = Mistake::points_outside,
          .faces = {is_seen(nearest) || seen == faces.end() ? nearest : *seen},
          .point = furthest.point,
          .distance = furthest.distance,
          .cases = static_cast<std::size_t>(std::ranges::count(
              outside, severity, [&](const OutsidePoint& one) { return severity_of(one.distance); })),
          .severity = severity});
    close_step();
}

SignedValue StepJudge::height(const Triangle& face, Index point) const {
    return height_over(points_[face[0]], points_[face[1]], points_[face[2]], points_[point]);
}

Severity StepJudge::severity_of(double error) const {
    return verdict_.allowance.forgives(error) ? Severity::slip : Severity::fault;
}

void StepJudge::note_height(Mistake mistake, std::vector<Triangle> faces, Index point, double height) {
    note({.mistake = mistake,
          .faces = std::move(faces),
          .point = point,
          .distance = height,
          .severity = severity_of(height)});
}

void StepJudge::note(Finding finding) {
    const auto worst = std::ranges::find(open_findings_, finding.mistake, &Finding::mistake);
    if (worst == open_findings_.end()) {
        open_findings_.push_back(std::move(finding));
    } else if (finding.severity > worst->severity) {
        *worst = std::move(finding);
    } else if (finding.severity == worst->severity) {
        finding.cases = worst->cases += finding.cases;
        if (std::abs(finding.distance.value_or(0)) > std::abs(worst->distance.value_or(0))) {
            *worst = std::move(finding);
        }
    }
}

void StepJudge::close_step() {
    std::ranges::sort(open_findings_, {},
                      [](const Finding& one) { return std::pair(one.severity != Severity::fault, one.mistake); });
    for (Finding& finding : open_findings_) {
        finding.step = step_;
        faulty_ |= finding.severity == Severity::fault;
        verdict_.findings.push_back(std::move(finding));
    }
    open_findings_.clear();
}

} // namespace hullscope
