#include "engine/hull/detail/recording.hpp"

#include "engine/core/predicates.hpp"

#include <algorithm>

namespace hullscope {

HullHistory::Recording::Recording(std::span<const Vec3> input, Arithmetic used)
    : points(input), arithmetic(used), steps{{.outside = static_cast<Index>(input.size())}}, lives(input.size()),
      faces_around_(input.size()) {}

void HullHistory::Recording::append(const StepRecord& record) {
    begin_step(record);
    for (const NewFace& face : record.created) { // first, so that the horizon's corners never lose their last face
        make_face(face);
    }
    owned.insert(owned.end(), record.owned.begin(), record.owned.end());
    StepSummary& after = steps.back();
    for (const FaceId id : record.seen) {
        remove_face(id);
        after.volume -= cone_volume(faces[id].corners);
    }
    for (const NewFace& face : record.created) {
        after.volume += cone_volume(face.corners);
    }
    after.faces += after.new_faces - static_cast<Index>(record.seen.size());
    after.edges = 3 * after.faces / 2;
    discard(record.discarded);
}

void HullHistory::Recording::append_given_up(const StepRecord& record) {
    begin_step(record);
    discard(record.discarded);
}

void HullHistory::Recording::begin_step(const StepRecord& record) {
    StepSummary summary = steps.back();
    summary.eye = record.eye;
    summary.eye_face = record.eye_face;
    summary.eye_distance = record.eye_distance;
    summary.first_new_face = static_cast<FaceId>(faces.size());
    summary.new_faces = static_cast<Index>(record.created.size());
    summary.reassigned = static_cast<Index>(record.owned.size());
    summary.discarded = 0;
    summary.exact_tests += record.exact_tests.size();
    steps.push_back(summary);
    seen.insert(seen.end(), record.seen.begin(), record.seen.end());
    seen_ends.push_back(seen.size());
    exact_tests.insert(exact_tests.end(), record.exact_tests.begin(), record.exact_tests.end());
}

void HullHistory::Recording::make_face(const NewFace& face) {
    faces.push_back({face.corners, last_step()});
    owned_starts.push_back(owned.size() + face.owned_end);
    for (const Index corner : face.corners) {
        PointLife& life = lives[corner];
        steps.back().vertices += faces_around_[corner]++ == 0 ? 1 : 0;
        steps.back().outside -= life.fate == Fate::waiting ? 1 : 0;
        if (life.fate != Fate::added) {
            life = {.settled = last_step(), .fate = Fate::added, .found_inside = life.settled};
        }
        life.removed = no_index;
    }
}

void HullHistory::Recording::remove_face(FaceId id) {
    faces[id].removed = last_step();
    for (const Index corner : faces[id].corners) {
        if (--faces_around_[corner] == 0) {
            lives[corner].removed = last_step();
            --steps.back().vertices;
        }
    }
}

void HullHistory::Recording::discard(std::span<const Index> inside) {
    for (const Index point : inside) {
        if (lives[point].fate == Fate::waiting) {
            lives[point] = {.settled = last_step(), .fate = Fate::discarded};
            ++steps.back().discarded;
            --steps.back().outside;
        }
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

std::span<const Index> HullHistory::Recording::owned_by(FaceId face) const {
    return std::span(owned).subspan(owned_starts[face], owned_starts[face + 1] - owned_starts[face]);
}

double HullHistory::Recording::cone_volume(const Triangle& face) const {
    return -orient3d_value(points[face[0]], points[face[1]], points[face[2]], points[simplex.corners[0]]) / 6;
}

HullHistory HullHistory::Recording::finish() && {
    faces_around_ = std::vector<Index>();
    return HullHistory(std::make_shared<const Recording>(std::move(*this)));
}

} // namespace hullscope
