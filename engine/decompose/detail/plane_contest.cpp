#include "engine/decompose/detail/plane_contest.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/core/random.hpp"

#include <algorithm>
#include <map>

namespace hullscope::decomposition {

double blend(double a, double b) {
    return std::sqrt(portable::hypot(a * a, b * b));
}

PlaneContest::PlaneContest(const Workpiece& body, const Shards& shards, std::span<const Deviation> known,
                           double per_volume)
    : body_(body), shards_(shards), per_volume_(per_volume) {
    std::ranges::for_each(known, [&](const Deviation& air) { note(air); });
    scale_ = witnesses_.front().distance;
}

void PlaneContest::note(const Deviation& air) {
    witnesses_.insert(std::ranges::upper_bound(witnesses_, air.distance, std::greater(), &Deviation::distance), air);
}

/// A hull that holds a witness has at least its excess, so most planes lose without a search.
double PlaneContest::known_excess(const RoughHull& hull) const {
    double most = 0;
    for (const Deviation& air : witnesses_) {
        if (air.distance <= most) {
            break;
        }
        const auto is_behind = [&](const CuttingPlane& plane) { return plane.height_of(air.from) < air.distance / 10; };
        if (std::ranges::all_of(hull.planes, is_behind)) {
            most = std::max(most, air.distance - 2 * std::max(0.0, hull.height_of(air.from)));
        }
    }
    return most;
}

std::optional<PlaneContest::Entry> PlaneContest::hulls_by(const CuttingPlane& plane) const {
    const auto points = points_of_cut(shards_, plane, body_.snap());
    if (!points) {
        return std::nullopt;
    }
    const double slack = scale_ * 0.05;
    return Entry{plane, {rough_hull((*points)[0], slack), rough_hull((*points)[1], slack)}};
}

bool PlaneContest::wins(Entry entry) {
    const double room = best_ ? best_->excess + per_volume_ * (best_->volume() - entry.volume()) : entry.excess;
    if (room <= 0) {
        return false;
    }
    Sides<double> excess{known_excess(entry.hulls[0]), known_excess(entry.hulls[1])};
    const int larger = entry.hulls[1].volume > entry.hulls[0].volume ? 1 : 0;
    for (const int side : {larger, 1 - larger}) {
        if (blend(excess[0], excess[1]) >= room) {
            return false;
        }
        const double other = excess[1 - side];
        const double used = (other / room) * (other / room);
        const double too_much = room * std::sqrt(std::sqrt(1 - used * used));
        const double least = std::max({scale_ * 0.4, other / 2, excess[side]});
        if (const Deviation air = body_.estimate_excess(entry.hulls[side], least, too_much);
            air.distance > excess[side]) {
            excess[side] = air.distance;
            note(air);
        }
    }
    entry.excess = blend(excess[0], excess[1]);
    if (entry.excess >= room) {
        return false;
    }
    best_ = std::move(entry);
    return true;
}

void PlaneContest::enter(std::span<const CuttingPlane> planes) {
    std::multimap<double, Entry> by_volume; // the likeliest first, so that the rest give up early
    for (const CuttingPlane& plane : planes) {
        if (std::optional<Entry> entry = hulls_by(plane)) {
            const double volume = entry->volume();
            by_volume.emplace(volume, std::move(*entry));
        }
    }
    for (auto& [volume, entry] : by_volume) {
        wins(std::move(entry));
    }
}

void PlaneContest::polish(int tries) {
    Random random(1);
    double step = 1.5 * scale_;
    for (int left = tries; left > 0 && best_;) {
        const CuttingPlane from = best_->plane;
        std::vector<Vec3> section = best_->hulls[0].vertices;
        const auto height = [&](const Vec3& vertex) { return from.height_of(vertex); };
        std::erase_if(section, [&, top = height(std::ranges::max(section, {}, height))](const Vec3& vertex) {
            return height(vertex) < top - 2 * body_.snap();
        });
        const Vec3 pivot = mean_of(section);
        const Vec3 spoke = std::ranges::max(section, {}, [&](const Vec3& v) { return distance(v, pivot); }) - pivot;
        const Vec3 tilt = cross(from.normal, random.on_sphere()) * (1.5 * step / std::max(length(spoke), 2 * step));
        const double shift = random.uniform(-1, 1) * step;
        const auto improves = [&](double sense) {
            --left;
            const Vec3 normal = normalize(from.normal + sense * tilt);
            std::optional<Entry> entry = hulls_by({normal, dot(normal, pivot) - height(pivot) + sense * shift});
            return entry && wins(std::move(*entry));
        };
        step *= improves(1) || improves(-1) ? 1.4 : 0.8;
    }
}

} // namespace hullscope::decomposition
