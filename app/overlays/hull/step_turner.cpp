#include "app/overlays/hull/step_turner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace hullscope {
namespace {

constexpr int directions_tried = 1200;
constexpr std::size_t max_faces = 48; // of each kind, evenly picked
constexpr double dwell_seconds = 0.1; // so that the camera does not chase a held key or the scrubber

// Shares of the best legibility.
constexpr double enough_to_stay = 0.62;
constexpr double worth_the_turn = 0.8;

/// The faces that a step is about.
struct Subject {
    std::vector<std::array<Vec3, 3>> made;
    std::vector<std::array<Vec3, 3>> seen; ///< Or those at fault.
    std::optional<Vec3> eye;
    std::optional<Vec3> height; ///< Before the join: the direction in which the eye stands over its face.
};

Subject subject_of(const HullView& view) {
    Subject subject;
    if (const Finding* finding = view.finding(); finding != nullptr && !finding->faces.empty()) {
        const std::vector<Triangle>& faces = finding->faces;
        for (std::size_t i = 0; i < faces.size(); i += 1 + faces.size() / max_faces) {
            subject.seen.push_back(view.run->positions(faces[i]));
        }
        if (finding->distance && finding->point != no_index) {
            subject.eye = view.run->position(finding->point);
            subject.height = normal_of(subject.seen.front());
        }
        return subject;
    }
    const std::span<const FaceLife> made = view.run->new_faces(view.moment.step);
    const std::span<const FaceId> seen = view.history().seen_in(view.moment.step);
    for (std::size_t i = 0; i < made.size(); i += 1 + made.size() / max_faces) {
        subject.made.push_back(view.run->positions(made[i].corners));
    }
    for (std::size_t i = 0; i < seen.size(); i += 1 + seen.size() / max_faces) {
        subject.seen.push_back(view.corners_of(seen[i]));
    }
    if (!seen.empty()) {
        subject.eye = view.run->position(view.summary().eye);
    }
    if (!seen.empty() && view.faces_step() < view.moment.step) {
        subject.made.clear();
        subject.height = normal_of(view.corners_of(view.summary().eye_face));
    }
    return subject;
}

/// From 0 where the eye seems to lie on an edge of a seen face, and so hides it under a new one, to 1 well clear of
/// all.
double eye_clearance(const Subject& subject, const Vec3& eye, const Vec3& sight) {
    double clearance = 1;
    for (const std::array<Vec3, 3>& face : subject.seen) {
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 from = cross(face[i] - eye, sight);
            const Vec3 along = cross(face[(i + 1) % 3] - face[i], sight);
            const double squared = dot(along, along);
            const Vec3 nearest = from + along * std::clamp(squared > 0 ? -dot(from, along) / squared : 0, 0.0, 1.0);
            clearance = std::min(clearance, squared > 0 ? length(nearest) / (0.1 * std::sqrt(squared)) : 1);
        }
    }
    return clearance;
}

/// Mostly the cosine at which the most slanted face is seen: negative if one faces away. The first tetrahedron always
/// has such a face, and need only have none edge-on.
double legibility(const Subject& subject, Camera camera, const Vec3& direction) {
    camera.turn_to_look_from(direction);
    const auto sight_to = [&](const Vec3& position) {
        const Vec3 sight = camera.position() - position;
        return camera.projection == Projection::perspective && length(sight) > 0 ? normalize(sight) : camera.backward();
    };
    double least = 1;
    for (const auto* faces : {&subject.made, &subject.seen}) {
        for (const std::array<Vec3, 3>& face : *faces) {
            const Vec3 normal = normal_of(face);
            const double cosine = normal == Vec3(0) ? 1 : dot(normal, sight_to(middle_of(face)));
            least = std::min(least, subject.seen.empty() ? std::abs(cosine) : cosine);
        }
    }
    if (subject.eye && subject.height) { // from straight above, the eye would seem to lie on its face
        return std::min(least, 0.6 * length(cross(*subject.height, sight_to(*subject.eye))));
    }
    return subject.eye && least > 0
               ? least * (0.25 + 0.75 * eye_clearance(subject, *subject.eye, sight_to(*subject.eye)))
               : least;
}

/// A Fibonacci spiral over the sphere.
Vec3 spread_direction(int number) {
    const double height = 1 - (2.0 * number + 1) / directions_tried;
    const double angle = 2 * std::numbers::pi * std::numbers::phi * number;
    const double radius = std::sqrt(1 - height * height);
    return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

/// From where to look at the step, given that the user last looked from `home`. With `Turning::hidden` that is `home`
/// itself if the step is plain from there, and otherwise the nearest direction from which it is.
Vec3 step_direction(const HullView& view, const Camera& camera, const Vec3& home, Turning turning) {
    const Subject subject = subject_of(view);
    if (turning == Turning::never || (subject.made.empty() && subject.seen.empty())) {
        return home;
    }
    std::vector<double> scores(directions_tried);
    for (int i = 0; i < directions_tried; ++i) {
        scores[i] = legibility(subject, camera, spread_direction(i));
    }
    const double best = std::ranges::max(scores);
    const auto share_of_best = [&](double share) { return best - (1 - share) * std::abs(best); };
    if (turning == Turning::hidden && legibility(subject, camera, home) >= share_of_best(enough_to_stay)) {
        return home;
    }
    const double wanted = turning == Turning::always && subject.eye ? best : share_of_best(worth_the_turn);
    Vec3 nearest = -home;
    for (int i = 0; i < directions_tried; ++i) {
        if (scores[i] >= wanted && dot(spread_direction(i), home) > dot(nearest, home)) {
            nearest = spread_direction(i);
        }
    }
    return nearest;
}

} // namespace

bool StepTurner::update(const HullView& view, Camera& camera, Turning turning, double seconds) {
    if (camera.backward() != left_at_ || turning == Turning::never) {
        home_ = camera.backward();
        target_.reset();
    }
    const Occasion now = occasion_of(view, turning);
    seconds_on_step_ = (std::exchange(last_step_, now.step) == now.step ? seconds_on_step_ : 0) + seconds;
    if (settled_ != now && (seconds_on_step_ >= dwell_seconds || turning == Turning::never)) {
        settled_ = now;
        const Vec3 direction = step_direction(view, camera, home_, turning);
        target_ = direction != camera.backward() ? std::optional(direction) : std::nullopt;
    }
    if (target_ && !camera.turn_to_look_from(*target_, 1 - std::exp(-8 * seconds))) {
        target_.reset();
    }
    left_at_ = camera.backward();
    return target_ || settled_ != now;
}

} // namespace hullscope
