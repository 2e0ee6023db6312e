#include "engine/hull/history.hpp"

#include "engine/core/predicates.hpp"
#include "engine/core/progress.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace hullscope {
namespace {

/// Each directed edge of the hull, with the face on its left. It lets a float32 step be checked where it happened.
class EdgeMap {
public:
    /// Applies a step, and returns the first of its new faces that has no area or folds inwards.
    std::optional<HullFault> apply(std::span<const Vec3> points, std::span<const FaceLife> faces,
                                   const StepRecord& record) {
        for (const NewFace& face : record.created) {
            for (int i = 0; i < 3; ++i) {
                left_of_[{face.corners[i], face.corners[(i + 1) % 3]}] = face.id;
            }
        }
        for (const NewFace& face : record.created) {
            if (collinear(points[face.corners[0]], points[face.corners[1]], points[face.corners[2]])) {
                return HullFault{Invariant::faces_have_area, {face.corners}};
            }
            for (int i = 0; i < 3; ++i) {
                const Triangle& other = faces[left_of_.at({face.corners[(i + 1) % 3], face.corners[i]})].corners;
                const Index apex = face.corners[(i + 2) % 3];
                if (orient3d(points[other[0]], points[other[1]], points[other[2]], points[apex]) == Sign::positive) {
                    return HullFault{Invariant::convex, {other, face.corners}, apex};
                }
            }
        }
        return std::nullopt;
    }

private:
    std::map<Edge, FaceId> left_of_;
};

} // namespace

HullHistory::HullHistory(std::span<const Vec3> points, Arithmetic arithmetic, Progress* progress)
    : points_(points), arithmetic_(arithmetic), steps_{{.outside = static_cast<Index>(points.size())}},
      lives_(points.size()) {
    QuickHull hull(points, arithmetic);
    EdgeMap edges;
    StepRecord record;
    while (!hull.done() && !fault_) {
        report_progress(progress, "Running QuickHull", 1 - steps_.back().outside / static_cast<double>(points.size()));
        hull.step(&record);
        simplex_ = hull.simplex();
        if (hull.status() == HullStatus::flat) {
            append_flat(hull.hull());
            return;
        }
        append(record);
        if (arithmetic == Arithmetic::float32) {
            fault_ = edges.apply(points, faces_, record);
            fault_ = fault_ ? fault_ : check_last_step(record);
        }
    }
}

void HullHistory::append(const StepRecord& record) {
    const auto step = static_cast<Index>(steps_.size());
    StepSummary summary = steps_.back();
    summary.eye = record.eye;
    summary.eye_face = record.eye_face;
    summary.eye_distance = record.eye_distance;
    summary.first_new_face = static_cast<FaceId>(faces_.size());
    summary.new_faces = static_cast<Index>(record.created.size());
    summary.reassigned = static_cast<Index>(record.owned.size());
    summary.discarded = static_cast<Index>(record.discarded.size());
    summary.exact_tests += record.exact_tests.size();
    steps_.push_back(summary);
    seen_.insert(seen_.end(), record.seen.begin(), record.seen.end());
    seen_ends_.push_back(seen_.size());
    exact_tests_.insert(exact_tests_.end(), record.exact_tests.begin(), record.exact_tests.end());
    if (record.created.empty()) {
        return; // the horizon tore, and the hull is as it was
    }

    StepSummary& after = steps_.back();
    for (const FaceId face : record.seen) {
        faces_[face].removed = step;
        after.volume -= cone_volume(faces_[face].corners);
    }
    for (const NewFace& face : record.created) {
        faces_.push_back({face.corners, step});
        owned_starts_.push_back(owned_.size() + face.owned_end);
        after.volume += cone_volume(face.corners);
    }
    owned_.insert(owned_.end(), record.owned.begin(), record.owned.end());
    const std::span<const Index> added =
        step == 1 ? std::span<const Index>(simplex_.corners) : std::span(&record.eye, 1);
    for (const Index point : added) {
        lives_[point] = {.settled = step, .fate = Fate::added};
    }
    for (const Index point : record.discarded) {
        lives_[point] = {.settled = step, .fate = Fate::discarded};
    }
    after.vertices += static_cast<Index>(added.size());
    after.faces += after.new_faces - static_cast<Index>(record.seen.size());
    after.edges = 3 * after.faces / 2;
    after.outside -= static_cast<Index>(added.size()) + after.discarded;
    note_removed_vertices(record);
}

/// A corner of a seen face stays a vertex only if it is on the horizon.
void HullHistory::note_removed_vertices(const StepRecord& record) {
    const Index step = last_step();
    for (const FaceId face : record.seen) {
        for (const Index corner : faces_[face].corners) {
            steps_.back().vertices -= std::exchange(lives_[corner].removed, step) == step ? 0 : 1;
        }
    }
    for (const NewFace& face : record.created) {
        steps_.back().vertices += std::exchange(lives_[face.corners[0]].removed, no_index) == step ? 1 : 0;
    }
}

void HullHistory::append_flat(ConvexHull hull) {
    std::ranges::fill(lives_, PointLife{.settled = 1, .fate = Fate::discarded});
    for (const Index vertex : hull.vertices) {
        lives_[vertex].fate = Fate::added;
    }
    const auto vertices = static_cast<Index>(hull.vertices.size());
    const Index triangles = hull.dimension == 2 ? vertices - 2 : 0;
    steps_.push_back({.discarded = static_cast<Index>(points_.size()) - vertices,
                      .vertices = vertices,
                      .edges = vertices + triangles - 1,
                      .faces = triangles});
    seen_ends_.push_back(0);
    flat_ = std::move(hull);
}

std::optional<HullFault> HullHistory::check_last_step(const StepRecord& record) const {
    if (record.created.empty()) {
        HullFault torn{Invariant::closed, {}, record.eye};
        for (const FaceId face : record.seen) {
            torn.faces.push_back(faces_[face].corners);
        }
        return torn;
    }
    for (const Index point : record.discarded) {
        for (const NewFace& face : record.created) {
            const auto [a, b, c] = face.corners;
            if (orient3d(points_[a], points_[b], points_[c], points_[point]) == Sign::positive) {
                return HullFault{Invariant::contains_discards, {face.corners}, point};
            }
        }
    }
    // An orphan can also be lost through a face that float32 had wrongly given it to; only the whole hull shows that.
    return steps_.back().outside == 0 ? find_fault(points_, triangles_at(last_step()), discarded_by(last_step()))
                                      : std::nullopt;
}

double HullHistory::cone_volume(const Triangle& face) const {
    return -orient3d_value(points_[face[0]], points_[face[1]], points_[face[2]], points_[simplex_.corners[0]]) / 6;
}

std::span<const FaceId> HullHistory::seen_in(Index step) const {
    const std::size_t begin = seen_ends_[step == 0 ? 0 : step - 1];
    return std::span(seen_).subspan(begin, seen_ends_[step] - begin);
}

std::span<const Index> HullHistory::owned_by(FaceId face) const {
    return std::span(owned_).subspan(owned_starts_[face], owned_starts_[face + 1] - owned_starts_[face]);
}

std::span<const Index> HullHistory::exact_tests_in(Index step) const {
    const std::size_t begin = steps_[step == 0 ? 0 : step - 1].exact_tests;
    return std::span(exact_tests_).subspan(begin, steps_[step].exact_tests - begin);
}

std::vector<Triangle> HullHistory::triangles_at(Index step) const {
    if (flat_ && step > 0) {
        return flat_->triangles();
    }
    std::vector<Triangle> triangles;
    for (const FaceLife& face : std::span(faces_).first(steps_[step].first_new_face + steps_[step].new_faces)) {
        if (face.alive_at(step)) {
            triangles.push_back(face.corners);
        }
    }
    return triangles;
}

std::vector<Index> HullHistory::discarded_by(Index step) const {
    std::vector<Index> discarded;
    for (Index point = 0; point < lives_.size(); ++point) {
        if (lives_[point].fate == Fate::discarded && lives_[point].settled <= step) {
            discarded.push_back(point);
        }
    }
    return discarded;
}

std::vector<FaceId> HullHistory::owners_of(Index point) const {
    // When its owner is removed, a point can only go to a face made in that same step.
    std::vector<FaceId> owners;
    for (Index step = 1; step < lives_[point].settled;) {
        FaceId face = steps_[step].first_new_face;
        while (std::ranges::count(owned_by(face), point) == 0) {
            ++face;
        }
        owners.push_back(face);
        step = faces_[face].removed;
    }
    return owners;
}

double HullHistory::distance(FaceId face, Index point) const {
    const auto [a, b, c] = faces_[face].corners;
    const double size = length(cross(points_[b] - points_[a], points_[c] - points_[a]));
    return size > 0 ? orient3d_value(points_[a], points_[b], points_[c], points_[point]) / size : 0;
}

} // namespace hullscope
