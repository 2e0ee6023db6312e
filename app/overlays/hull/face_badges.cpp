#include "app/overlays/hull/face_badges.hpp"

#include "app/view/picking.hpp"
#include "app/view/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hullscope {
namespace {

constexpr std::ptrdiff_t max_faces = 26;
constexpr int spots_per_side = 14;

// In window points.
constexpr double ample = 1.7 * badge_radius;
constexpr double beyond_horizon = 1.5 * badge_radius;

using Segment = std::array<WindowPoint, 2>;

struct Face {
    std::array<WindowPoint, 3> corners;
    std::string name;
    Color color;
    WindowPoint favourite; ///< Of the spots that have ample room, it takes the nearest to this.
};

class Placer {
public:
    explicit Placer(const HullView& view) : view_(view) {}

    void add_seen_faces() {
        char letter = 'A';
        for (const FaceId id : view_.history().seen_in(view_.moment.step)) {
            const std::array<WindowPoint, 3> at = project(view_.corners_of(id));
            add(view_.corners_of(id), {at, {letter++}, view_.colors().amber, (at[0] + at[1] + at[2]) / 3.0});
        }
    }

    void add_new_faces() {
        int number = 0;
        for (const FaceLife& face : view_.run->new_faces(view_.moment.step)) {
            const std::array<WindowPoint, 3> at = project(view_.run->positions(face.corners));
            add(view_.run->positions(face.corners),
                {at, std::to_string(++number), view_.colors().green, (at[0] + at[1]) / 2.0});
        }
    }

    void place(std::vector<DrawLabel>& labels) {
        double area = 0;
        for (const FaceLife& face : view_.run->new_faces(view_.moment.step)) {
            const std::array<WindowPoint, 3> at = project(view_.run->positions(face.corners));
            horizon_.push_back({at[0], at[1]});
            area += std::abs(area_of(at));
        }
        if (area < 8.0 * badge_radius * badge_radius * static_cast<double>(faces_.size())) {
            return;
        }
        discs_.push_back(project(view_.run->position(view_.summary().eye)));
        std::ranges::sort(faces_, {}, [](const Face& face) { return std::abs(area_of(face.corners)); });
        for (const Face& face : faces_) {
            discs_.push_back(best_spot(face));
            const Ray ray = view_.sight.ray_through(discs_.back());
            const Vec3 position = ray.origin + ray.direction * distance(ray.origin, view_.sight.stage.center);
            labels.push_back({position, face.name, face.color, LabelPlace::badge});
        }
    }

private:
    [[nodiscard]] WindowPoint project(const Vec3& position) const {
        return view_.sight.project(position).value_or(WindowPoint(0));
    }

    [[nodiscard]] std::array<WindowPoint, 3> project(const std::array<Vec3, 3>& corners) const {
        return {project(corners[0]), project(corners[1]), project(corners[2])};
    }

    void add(const std::array<Vec3, 3>& corners, Face face) {
        if (view_.faces_camera(corners)) {
            for (std::size_t i = 0; i < 3; ++i) {
                edges_.push_back({face.corners[i], face.corners[(i + 1) % 3]});
            }
            faces_.push_back(std::move(face));
        }
    }

    [[nodiscard]] double room_at(WindowPoint spot) const {
        double room = ample;
        for (const Segment& edge : edges_) {
            room = std::min(room, distance_to_segment(spot, edge[0], edge[1]));
        }
        for (const WindowPoint& disc : discs_) {
            room = std::min(room, distance(spot, disc) - 1.3 * badge_radius);
        }
        return room;
    }

    [[nodiscard]] WindowPoint best_spot(const Face& face) const {
        WindowPoint best = face.favourite;
        double best_worth = -HUGE_VAL;
        const auto consider = [&](WindowPoint spot, double most_room) {
            const double worth = std::min(room_at(spot), most_room) - 0.004 * distance(spot, face.favourite);
            best = worth > best_worth ? spot : best;
            best_worth = std::max(worth, best_worth);
        };
        const auto& [a, b, c] = face.corners;
        for (int i = 0; i < spots_per_side; ++i) {
            for (int j = 0; i + j < spots_per_side; ++j) {
                consider(a + ((i + 0.33) * (b - a) + (j + 0.33) * (c - a)) / double{spots_per_side}, ample);
            }
        }
        for (const Segment& edge : {Segment{a, b}, Segment{b, c}, Segment{c, a}}) {
            const Vec2 outward = normalize(Vec2(edge[0].y - edge[1].y, edge[1].x - edge[0].x));
            for (int i = 1; i < 6 && std::ranges::find(horizon_, edge) != horizon_.end(); ++i) {
                consider(mix(edge[0], edge[1], i / 6.0) + beyond_horizon * outward, 0.75 * badge_radius);
            }
        }
        return best;
    }

    const HullView& view_;
    std::vector<Face> faces_;
    std::vector<Segment> edges_;
    std::vector<Segment> horizon_;
    std::vector<WindowPoint> discs_; ///< The eye, and the badges so far.
};

} // namespace

FaceBadges face_badges(const HullView& view) {
    const std::ptrdiff_t seen = std::ssize(view.history().seen_in(view.moment.step));
    const std::ptrdiff_t made = view.summary().new_faces;
    if (seen == 0 || made == 0 || std::max(seen, made) > max_faces || view.finding() != nullptr) {
        return {};
    }
    Placer placer(view);
    if (view.step_done() || view.at(Phase::find_seen_faces) || view.at(Phase::find_horizon)) {
        placer.add_seen_faces();
    }
    if (view.step_done() || view.at(Phase::join_horizon)) {
        placer.add_new_faces();
    }
    FaceBadges badges;
    placer.place(badges.labels);
    if (std::ranges::count(badges.labels, view.colors().amber, &DrawLabel::color) == seen) {
        badges.letters = seen == 1 ? " A" : fmt::format(" A–{}", static_cast<char>('A' + seen - 1));
    }
    if (std::ranges::count(badges.labels, view.colors().green, &DrawLabel::color) == made) {
        badges.numbers = fmt::format(" 1–{}", made);
    }
    return badges;
}

} // namespace hullscope
