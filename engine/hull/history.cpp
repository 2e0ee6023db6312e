#include "engine/hull/history.hpp"

#include "engine/core/predicates.hpp"
#include "engine/hull/quickhull.hpp"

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

/// A face's outside set never changes while the face lives. So each is stored once, and the state at a step is just
/// the faces alive then: there is nothing to undo.
struct HullHistory::Recording {
    std::span<const Vec3> points;
    Arithmetic arithmetic = Arithmetic::exact;
    Simplex simplex;
    std::optional<ConvexHull> flat;
    std::optional<HullFault> fault;
    std::vector<StepSummary> steps;
    std::vector<FaceLife> faces;
    std::vector<PointLife> lives;
    std::vector<FaceId> seen;
    std::vector<std::size_t> seen_ends{0};
    std::vector<Index> owned;
    std::vector<std::size_t> owned_starts{0};
    std::vector<Index> exact_tests;

    void run(Progress* progress);
    void append(const StepRecord& record);
    void append_flat(ConvexHull hull);
    void note_removed_vertices(const StepRecord& record);
    [[nodiscard]] std::optional<HullFault> check_last_step(const StepRecord& record) const;
    [[nodiscard]] double cone_volume(const Triangle& face) const;
    [[nodiscard]] Index last_step() const { return static_cast<Index>(steps.size() - 1); }
    [[nodiscard]] std::vector<Triangle> triangles_at(Index step) const;
    [[nodiscard]] std::vector<Index> discarded_by(Index step) const;
};

void HullHistory::Recording::run(Progress* progress) {
    QuickHull hull(points, arithmetic);
    steps.push_back({.outside = static_cast<Index>(points.size())});
    lives.resize(points.size());
    EdgeMap edges;
    StepRecord record;
    while (!hull.done() && !fault) {
        report_progress(progress, "Running QuickHull", 1 - steps.back().outside / static_cast<double>(points.size()));
        hull.step(&record);
        simplex = hull.simplex();
        if (hull.status() == HullStatus::flat) {
            append_flat(hull.hull());
            return;
        }
        append(record);
        if (arithmetic == Arithmetic::float32) {
            fault = edges.apply(points, faces, record);
            fault = fault ? fault : check_last_step(record);
        }
    }
}

void HullHistory::Recording::append(const StepRecord& record) {
    const auto step = static_cast<Index>(steps.size());
    StepSummary summary = steps.back();
    summary.eye = record.eye;
    summary.eye_face = record.eye_face;
    summary.eye_distance = record.eye_distance;
    summary.first_new_face = static_cast<FaceId>(faces.size());
    summary.new_faces = static_cast<Index>(record.created.size());
    summary.reassigned = static_cast<Index>(record.owned.size());
    summary.discarded = static_cast<Index>(record.discarded.size());
    summary.exact_tests += record.exact_tests.size();
    steps.push_back(summary);
    seen.insert(seen.end(), record.seen.begin(), record.seen.end());
    seen_ends.push_back(seen.size());
    exact_tests.insert(exact_tests.end(), record.exact_tests.begin(), record.exact_tests.end());
    if (record.created.empty()) {
        return; // the horizon tore, and the hull is as it was
    }

    StepSummary& after = steps.back();
    for (const FaceId face : record.seen) {
        faces[face].removed = step;
        after.volume -= cone_volume(faces[face].corners);
    }
    for (const NewFace& face : record.created) {
        faces.push_back({face.corners, step});
        owned_starts.push_back(owned.size() + face.owned_end);
        after.volume += cone_volume(face.corners);
    }
    owned.insert(owned.end(), record.owned.begin(), record.owned.end());
    const std::span<const Index> added =
        step == 1 ? std::span<const Index>(simplex.corners) : std::span(&record.eye, 1);
    for (const Index point : added) {
        lives[point] = {.settled = step, .fate = Fate::added};
    }
    for (const Index point : record.discarded) {
        lives[point] = {.settled = step, .fate = Fate::discarded};
    }
    after.vertices += static_cast<Index>(added.size());
    after.faces += after.new_faces - static_cast<Index>(record.seen.size());
    after.edges = 3 * after.faces / 2;
    after.outside -= static_cast<Index>(added.size()) + after.discarded;
    note_removed_vertices(record);
}

/// A corner of a seen face stays a vertex only if it is on the horizon.
void HullHistory::Recording::note_removed_vertices(const StepRecord& record) {
    const Index step = last_step();
    for (const FaceId face : record.seen) {
        for (const Index corner : faces[face].corners) {
            steps.back().vertices -= std::exchange(lives[corner].removed, step) == step ? 0 : 1;
        }
    }
    for (const NewFace& face : record.created) {
        steps.back().vertices += std::exchange(lives[face.corners[0]].removed, no_index) == step ? 1 : 0;
    }
}

void HullHistory::Recording::append_flat(ConvexHull hull) {
    std::ranges::fill(lives, PointLife{.settled = 1, .fate = Fate::discarded});
    for (const Index vertex : hull.vertices) {
        lives[vertex].fate = Fate::added;
    }
    const auto vertices = static_cast<Index>(hull.vertices.size());
    const Index triangles = hull.dimension == 2 ? vertices - 2 : 0;
    steps.push_back({.discarded = static_cast<Index>(points.size()) - vertices,
                     .vertices = vertices,
                     .edges = vertices + triangles - 1,
                     .faces = triangles});
    seen_ends.push_back(0);
    flat = std::move(hull);
}

std::optional<HullFault> HullHistory::Recording::check_last_step(const StepRecord& record) const {
    if (record.created.empty()) {
        HullFault torn{Invariant::closed, {}, record.eye};
        for (const FaceId face : record.seen) {
            torn.faces.push_back(faces[face].corners);
        }
        return torn;
    }
    for (const Index point : record.discarded) {
        for (const NewFace& face : record.created) {
            const auto [a, b, c] = face.corners;
            if (orient3d(points[a], points[b], points[c], points[point]) == Sign::positive) {
                return HullFault{Invariant::contains_points, {face.corners}, point};
            }
        }
    }
    // An orphan can also be lost through a face that float32 had wrongly given it to; only the whole hull shows that.
    return steps.back().outside == 0 ? find_fault(points, triangles_at(last_step()), discarded_by(last_step()))
                                     : std::nullopt;
}

double HullHistory::Recording::cone_volume(const Triangle& face) const {
    return -orient3d_value(points[face[0]], points[face[1]], points[face[2]], points[simplex.corners[0]]) / 6;
}

std::vector<Triangle> HullHistory::Recording::triangles_at(Index step) const {
    if (flat && step > 0) {
        return flat->triangles();
    }
    std::vector<Triangle> triangles;
    for (const FaceLife& face : std::span(faces).first(steps[step].first_new_face + steps[step].new_faces)) {
        if (face.alive_at(step)) {
            triangles.push_back(face.corners);
        }
    }
    return triangles;
}

std::vector<Index> HullHistory::Recording::discarded_by(Index step) const {
    std::vector<Index> discarded;
    for (Index point = 0; point < lives.size(); ++point) {
        if (lives[point].fate == Fate::discarded && lives[point].settled <= step) {
            discarded.push_back(point);
        }
    }
    return discarded;
}

HullHistory::HullHistory(std::span<const Vec3> points, Arithmetic arithmetic, Progress* progress) {
    Recording recording{.points = points, .arithmetic = arithmetic};
    recording.run(progress);
    recording_ = std::make_shared<const Recording>(std::move(recording));
}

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
    return std::span(recording_->owned)
        .subspan(recording_->owned_starts[face], recording_->owned_starts[face + 1] - recording_->owned_starts[face]);
}

std::span<const Index> HullHistory::exact_tests_in(Index step) const {
    const std::size_t begin = recording_->steps[step == 0 ? 0 : step - 1].exact_tests;
    return std::span(recording_->exact_tests).subspan(begin, recording_->steps[step].exact_tests - begin);
}

std::vector<Triangle> HullHistory::triangles_at(Index step) const {
    return recording_->triangles_at(step);
}

std::vector<Index> HullHistory::discarded_by(Index step) const {
    return recording_->discarded_by(step);
}

std::vector<FaceId> HullHistory::owners_of(Index point) const {
    // When its owner is removed, a point can only go to a face made in that same step.
    std::vector<FaceId> owners;
    for (Index step = 1; step < recording_->lives[point].settled;) {
        FaceId face = recording_->steps[step].first_new_face;
        while (std::ranges::count(owned_by(face), point) == 0) {
            ++face;
        }
        owners.push_back(face);
        step = recording_->faces[face].removed;
    }
    return owners;
}

double HullHistory::distance(FaceId face, Index point) const {
    const auto [a, b, c] = recording_->faces[face].corners;
    const std::span<const Vec3> at = recording_->points;
    const double size = length(cross(at[b] - at[a], at[c] - at[a]));
    return size > 0 ? orient3d_value(at[a], at[b], at[c], at[point]) / size : 0;
}

} // namespace hullscope
