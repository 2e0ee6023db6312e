#include "engine/decompose/detail/shards.hpp"

#include "engine/shapes/bounds.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace hullscope::decomposition {
namespace {

/// Bits, so that a shard's corners can be summed up.
enum Place : std::uint8_t { behind = 1, in_front = 2, on_plane = 4 };

class Knife {
public:
    Knife(const Shards& whole, const CuttingPlane& plane, double snap)
        : whole_(whole), plane_(plane), heights_(whole.points.size()), places_(whole.points.size()) {
        for (std::size_t point = 0; point < heights_.size(); ++point) {
            const double height = heights_[point] = plane.height_of(whole.points[point]);
            places_[point] = height < -snap ? behind : height > snap ? in_front : on_plane;
        }
    }

    [[nodiscard]] Place place_of(Index point) const { return places_[point]; }

    [[nodiscard]] unsigned places_of(const Shard& shard) const {
        unsigned places = 0;
        std::ranges::for_each(whole_.corners_of(shard), [&](Index corner) { places |= places_[corner]; });
        return places;
    }

    /// The sides that get some of a shard, as bits.
    [[nodiscard]] unsigned sides_of(const Shard& shard, unsigned places) const {
        if (places != on_plane) {
            return places & (behind | in_front);
        }
        return shard.triangle == no_index ? 0 : dot(whole_.area_of(shard), plane_.normal) > 0 ? behind : in_front;
    }

    [[nodiscard]] bool crosses(Index a, Index b) const { return (places_[a] | places_[b]) == (behind | in_front); }

    /// The same from either end.
    [[nodiscard]] Vec3 crossing(Index a, Index b) const {
        const auto [from, to] = places_[a] == behind ? std::pair(a, b) : std::pair(b, a);
        const Vec3& start = whole_.points[from];
        return start + (whole_.points[to] - start) * (heights_[from] / (heights_[from] - heights_[to]));
    }

private:
    const Shards& whole_;
    const CuttingPlane& plane_;
    std::vector<double> heights_;
    std::vector<Place> places_;
};

/// Drops the points that no shard uses.
Shards tidied(Shards loose) {
    std::vector<Index> numbers(loose.points.size(), no_index);
    std::vector<Vec3> used;
    for (Index& corner : loose.corners) {
        if (numbers[corner] == no_index) {
            numbers[corner] = static_cast<Index>(used.size());
            used.push_back(loose.points[corner]);
        }
        corner = numbers[corner];
    }
    loose.points = std::move(used);
    return loose;
}

/// Of points in one plane, counter-clockwise around `normal`: Andrew's monotone chain.
std::vector<Index> outline_of(std::span<const Vec3> points, std::vector<Index> some, const Vec3& normal) {
    const auto from_first = [&](Index point) { return distance(points[point], points[some.front()]); };
    const Vec3 along = points[std::ranges::max(some, {}, from_first)] - points[some.front()];
    const Vec3 slanted = along + cross(normal, along) * (0.318 / std::max(length(normal), 1e-300));
    std::ranges::sort(some, {}, [&, origin = points[some.front()]](Index p) {
        return std::pair(dot(slanted, points[p] - origin), p);
    });
    const double straight = 1e-9 * dot(along, along) * length(normal);
    std::vector<Index> outline;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t start = outline.size();
        for (const Index point : some) {
            while (outline.size() >= start + 2 &&
                   dot(normal, cross(points[outline.back()] - points[outline.end()[-2]],
                                     points[point] - points[outline.back()])) <= straight) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back();
        std::ranges::reverse(some);
    }
    return outline;
}

} // namespace

Vec3 Shards::area_of(const Shard& shard) const {
    const std::span<const Index> polygon = corners_of(shard);
    Vec3 sum(0);
    for (std::size_t k = 2; k < polygon.size(); ++k) {
        sum += cross(points[polygon[k - 1]] - points[polygon[0]], points[polygon[k]] - points[polygon[0]]);
    }
    return sum / 2.0;
}

void Shards::add(Index triangle, std::span<const Index> polygon) {
    shards.push_back({triangle, static_cast<Index>(corners.size()), static_cast<Index>(polygon.size())});
    corners.insert(corners.end(), polygon.begin(), polygon.end());
}

Sides<Shards> cut(const Shards& whole, const CuttingPlane& plane, double snap) {
    const Knife knife(whole, plane, snap);
    Sides<Shards> sides;
    std::vector<Index> polygon;
    for (const Place place : {behind, in_front}) {
        Shards side{.points = whole.points};
        for (const Shard& shard : whole.shards) {
            if ((knife.sides_of(shard, knife.places_of(shard)) & place) == 0) {
                continue;
            }
            polygon.clear();
            Index from = whole.corners_of(shard).back();
            for (const Index to : whole.corners_of(shard)) {
                if (knife.crosses(from, to) && (shard.count > 2 || knife.place_of(to) == place)) {
                    polygon.push_back(static_cast<Index>(side.points.size()));
                    side.points.push_back(knife.crossing(from, to));
                }
                if ((knife.place_of(to) & (place | on_plane)) != 0) {
                    polygon.push_back(to);
                }
                from = to;
            }
            side.add(shard.triangle, polygon);
        }
        sides[place == behind ? 0 : 1] = tidied(std::move(side));
    }
    return sides;
}

std::optional<Sides<std::vector<Vec3>>> points_of_cut(const Shards& whole, const CuttingPlane& plane, double snap) {
    const Knife knife(whole, plane, snap);
    Sides<std::vector<Vec3>> sides;
    std::ranges::for_each(sides, [&](std::vector<Vec3>& side) { side.reserve(whole.points.size() + 64); });
    unsigned with_surface = 0;
    std::vector<std::uint8_t> sides_of_point(whole.points.size());
    for (const Shard& shard : whole.shards) {
        const unsigned places = knife.places_of(shard);
        with_surface |= shard.triangle == no_index ? 0 : knife.sides_of(shard, places);
        if (places == behind || places == in_front) {
            continue;
        }
        const auto taken = static_cast<std::uint8_t>(knife.sides_of(shard, places));
        Index from = whole.corners_of(shard).back();
        for (const Index to : whole.corners_of(shard)) {
            sides_of_point[to] |= taken;
            if (knife.crosses(from, to)) {
                sides[0].push_back(knife.crossing(from, to));
            }
            from = to;
        }
    }
    if (with_surface != (behind | in_front)) {
        return std::nullopt;
    }
    sides[1] = sides[0];
    for (Index point = 0; point < whole.points.size(); ++point) {
        const unsigned taken =
            knife.place_of(point) == on_plane ? sides_of_point[point] : unsigned{knife.place_of(point)};
        if ((taken & behind) != 0) {
            sides[0].push_back(whole.points[point]);
        }
        if ((taken & in_front) != 0) {
            sides[1].push_back(whole.points[point]);
        }
    }
    return sides;
}

Shards joined(const Shards& a, const Shards& b) {
    Shards both{.points = a.points};
    both.points.insert(both.points.end(), b.points.begin(), b.points.end());
    std::vector<Index> polygon;
    for (auto in_a = a.shards.begin(), in_b = b.shards.begin(); in_a != a.shards.end() || in_b != b.shards.end();) {
        const bool from_a = in_a != a.shards.end() && (in_b == b.shards.end() || in_a->triangle <= in_b->triangle);
        const Index triangle = from_a ? in_a->triangle : in_b->triangle;
        const bool from_both = from_a && in_b != b.shards.end() && in_b->triangle == triangle && triangle != no_index;
        const Vec3 normal = from_both ? a.area_of(*in_a) + b.area_of(*in_b) : Vec3(0);
        polygon.clear();
        if (from_a) {
            std::ranges::copy(a.corners_of(*in_a++), std::back_inserter(polygon));
        }
        if (!from_a || from_both) {
            std::ranges::transform(b.corners_of(*in_b++), std::back_inserter(polygon),
                                   [&](Index corner) { return corner + static_cast<Index>(a.points.size()); });
        }
        both.add(triangle, from_both ? outline_of(both.points, polygon, normal) : polygon);
    }
    return tidied(std::move(both));
}

Shards without_struts(Shards all) {
    const auto struts = std::ranges::find(all.shards, no_index, &Shard::triangle);
    if (struts == all.shards.end()) {
        return all;
    }
    all.corners.resize(struts->first);
    all.shards.erase(struts, all.shards.end());
    return tidied(std::move(all));
}

Shards sketch_of(const Shards& all, double spacing) {
    Shards some{.points = all.points};
    std::unordered_set<std::uint64_t> taken;
    for (const Shard& shard : all.shards) {
        Aabb box;
        std::ranges::for_each(all.corners_of(shard), [&](Index corner) { box.add(all.points[corner]); });
        const glm::uvec3 cube((box.center() - all.points.front()) / spacing + 0x1p19);
        if (length(box.size()) > 2 * spacing || shard.triangle == no_index ||
            taken.insert(std::uint64_t{cube.x} << 40 | std::uint64_t{cube.y} << 20 | cube.z).second) {
            some.add(shard.triangle, all.corners_of(shard));
        }
    }
    return tidied(std::move(some));
}

} // namespace hullscope::decomposition
