#include "engine/decompose/detail/planes.hpp"

#include <algorithm>

namespace hullscope::decomposition {
namespace {

CuttingPlane through(const Vec3& point, const Vec3& normal) {
    const Vec3 unit = direction_of(normal);
    return {unit, dot(unit, point)};
}

/// Keeps the planes that cut the hull, and are not much like an earlier one.
class PlaneList {
public:
    PlaneList(const RoughHull& hull, double margin) : hull_(hull), margin_(margin), centre_(hull.centre()) {}

    [[nodiscard]] const Vec3& centre() const { return centre_; }

    /// How far the hull reaches beyond it, on the side where that is less.
    [[nodiscard]] double depth_of(const CuttingPlane& plane) const {
        double low = 0;
        double high = 0;
        for (const Vec3& vertex : hull_.vertices) {
            low = std::min(low, plane.height_of(vertex));
            high = std::max(high, plane.height_of(vertex));
        }
        return std::min(-low, high);
    }

    bool add(const CuttingPlane& plane) {
        const auto is_like = [&](const CuttingPlane& other) {
            const double cosine = dot(plane.normal, other.normal);
            return std::abs(cosine) > 0.995 &&
                   std::abs(plane.height_of(centre_) - std::copysign(1, cosine) * other.height_of(centre_)) < margin_;
        };
        if (std::ranges::any_of(planes, is_like) || depth_of(plane) <= margin_) {
            return false;
        }
        planes.push_back(plane);
        return true;
    }

    std::vector<CuttingPlane> planes;

private:
    const RoughHull& hull_;
    double margin_;
    Vec3 centre_;
};

struct Ranked {
    double weight;
    Index triangle;
    CuttingPlane plane;
};

void add_best(PlaneList& list, std::vector<Ranked> ranked, std::size_t most) {
    std::ranges::sort(ranked, {}, [](const Ranked& entry) { return std::pair(-entry.weight, entry.triangle); });
    for (auto next = ranked.begin(); next != ranked.end() && next->weight > 0 && most > 0; ++next) {
        most -= list.add(next->plane) ? 1 : 0;
    }
}

/// Along its longest chord, and across that where it is widest.
std::array<Vec3, 3> axes_of(const RoughHull& hull, const Vec3& centre) {
    const auto longest = [&](const Vec3& from, const Vec3& ignored) {
        const auto offset = [&](const Vec3& vertex) { return vertex - from - ignored * dot(ignored, vertex - from); };
        return offset(std::ranges::max(hull.vertices, {}, [&](const Vec3& v) { return dot(offset(v), offset(v)); }));
    };
    const auto chord = [&](const Vec3& ignored) {
        return direction_of(longest(centre + longest(centre, ignored), ignored));
    };
    const Vec3 x = chord(Vec3(0));
    const Vec3 y = chord(x);
    return {x, y, cross(x, y)};
}

} // namespace

std::vector<CuttingPlane> candidate_planes(const Workpiece& body, const Shards& shards, const RoughHull& hull,
                                           const Deviation& worst, std::size_t most) {
    constexpr std::size_t most_looked_at = 256;
    PlaneList list(hull, std::max(2 * body.snap(), worst.distance / 8));
    std::vector<Ranked> faces;
    std::vector<Ranked> creases;
    Vec3 largest(0);
    const std::size_t stride = shards.shards.size() / most_looked_at + 1;
    for (std::size_t number = 0; number < shards.shards.size(); number += stride) {
        const Shard& shard = shards.shards[number];
        if (shard.triangle == no_index) {
            break;
        }
        const Vec3 area = shards.area_of(shard);
        const CuttingPlane face = through(shards.points[shards.corners[shard.first]], area);
        const double depth = list.depth_of(face);
        const Crease& crease = body.crease_of(shard.triangle);
        faces.push_back({std::sqrt(length(area)) * depth, shard.triangle, face});
        creases.push_back({std::sqrt(length(area) * crease.sharpness) * depth, shard.triangle, crease.bisector});
        largest = length(area) > length(largest) ? area : largest;
    }
    const Vec3 outwards = worst.from - worst.to;
    list.add(through(worst.to, outwards));
    add_best(list, std::move(faces), most);
    add_best(list, std::move(creases), most);

    const std::array<Vec3, 3> axes = axes_of(hull, list.centre());
    list.add(through(worst.from, outwards));
    list.add(through(worst.from, largest));
    list.add(through(worst.from, cross(largest, outwards)));
    for (const Vec3& axis : axes) {
        list.add(through(worst.from, axis));
        list.add(through(worst.from, cross(axis, outwards)));
        list.add(through(list.centre(), axis));
    }
    return std::move(list.planes);
}

} // namespace hullscope::decomposition
