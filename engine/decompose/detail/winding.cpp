#include "engine/decompose/detail/winding.hpp"

#include "engine/core/portable_math.hpp"
#include "engine/mesh/buckets.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hullscope::decomposition {
namespace {

constexpr Index lids_in_a_leaf = 2;

/// A cluster is a dipole from this many of its radii away.
constexpr double far_away = 3;

/// The sides that no other side runs back along.
std::vector<Edge> open_edges(std::size_t vertices, std::span<const Triangle> triangles) {
    const auto each_side = [&](auto visit) {
        for (const auto& [a, b, c] : triangles) {
            visit(a, b);
            visit(b, c);
            visit(c, a);
        }
    };
    const Buckets<> ahead(vertices, each_side);
    const Buckets<> behind(vertices, [&](auto put) { each_side([&](Index from, Index to) { put(to, from); }); });
    std::vector<int> balance(vertices);
    std::vector<Edge> open;
    for (Index from = 0; from < vertices; ++from) {
        std::ranges::for_each(behind[from], [&](Index other) { --balance[other]; });
        for (const Index to : ahead[from]) {
            if (++balance[to] > 0) {
                open.push_back({from, to});
            }
        }
        std::ranges::for_each(behind[from], [&](Index other) { balance[other] = 0; });
        std::ranges::for_each(ahead[from], [&](Index other) { balance[other] = 0; });
    }
    return open;
}

/// atan2 to 1e-6, the same on every machine. Most angles are small already, and the others are halved until they are.
double angle_of(double y, double x) {
    if (x < 0) {
        return std::copysign(std::numbers::pi, y) - angle_of(y, -x);
    }
    double factor = 1;
    for (; std::abs(y) > x / 8 && factor < 16; factor *= 2) {
        x += portable::hypot(x, y);
    }
    const double t = x > 0 ? y / x : 0;
    return factor * t * (1 - t * t * (1.0 / 3 - t * t / 5));
}

/// Of the triangle a, b, c, seen from the origin (van Oosterom and Strackee, 1983).
double solid_angle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const double la = length(a);
    const double lb = length(b);
    const double lc = length(c);
    const double above = dot(a, cross(b, c));
    const double below = la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(c, a) * lb;
    return 2 * angle_of(above, below);
}

/// Each rim is closed by clipping every other corner, round after round. So most of a lid's triangles are small, and
/// few are near any one point.
std::vector<Triangle> lids_over(std::span<const Vec3> at, std::span<const Edge> open) {
    const Buckets<> ends(
        at.size(), [&](auto put) { std::ranges::for_each(open, [&](const Edge& edge) { put(edge[0], edge[1]); }); });
    std::vector<Index> walked(at.size());
    std::vector<Triangle> lids;
    std::vector<Index> rim;
    for (const Edge& edge : open) {
        rim.clear();
        for (Index vertex = edge[0]; walked[vertex] < ends[vertex].size();) { // as many edges leave as arrive
            rim.push_back(vertex);
            vertex = ends[vertex][walked[vertex]++];
            if (vertex == edge[0]) {
                break;
            }
        }
        for (std::size_t stride = 1; stride < rim.size(); stride *= 2) {
            for (std::size_t k = 0; k + stride < rim.size(); k += 2 * stride) {
                const Triangle lid{rim[k + stride], rim[k], k + 2 * stride < rim.size() ? rim[k + 2 * stride] : rim[0]};
                if (cross(at[lid[1]] - at[lid[0]], at[lid[2]] - at[lid[0]]) != Vec3(0)) {
                    lids.push_back(lid);
                }
            }
        }
    }
    return lids;
}

} // namespace

WindingNumber::WindingNumber(std::span<const Vec3> positions, std::vector<Triangle> triangles, Progress* progress)
    : positions_(positions), bounds_(bounding_box(positions)), closed_(std::move(triangles)) {
    const std::vector<Edge> open = open_edges(positions.size(), closed_);
    lids_ = lids_over(positions, open);
    closed_.insert(closed_.end(), lids_.begin(), lids_.end());
    tree_.emplace(positions, closed_, progress);
    if (!lids_.empty()) {
        cluster(0, static_cast<Index>(lids_.size()));
        std::vector<Triangle> segments(open.size());
        std::ranges::transform(open, segments.begin(), [](const Edge& e) { return Triangle{e[0], e[1], e[1]}; });
        rims_.emplace(positions, segments, progress);
    }
}

void WindingNumber::cluster(Index first, Index count) {
    const std::span<Triangle> lids = std::span(lids_).subspan(first, count);
    const std::span<const Vec3> at = positions_;
    Aabb box;
    Vec3 area(0);
    Vec3 moment(0);
    double weight = 0;
    for (const auto& [a, b, c] : lids) {
        std::ranges::for_each(std::array{a, b, c}, [&](Index corner) { box.add(at[corner]); });
        const Vec3 normal = cross(at[b] - at[a], at[c] - at[a]) / 2.0;
        area += normal;
        weight += length(normal);
        moment += length(normal) * (at[a] + at[b] + at[c]) / 3.0;
    }
    const Vec3 centre = weight > 0 ? moment / weight : box.center();
    const std::size_t index = clusters_.size();
    double radius = 0;
    for (const Triangle& lid : lids) {
        std::ranges::for_each(lid, [&](Index corner) { radius = std::max(radius, distance(at[corner], centre)); });
    }
    clusters_.push_back({centre, area, radius, first, count, 0});
    if (count > lids_in_a_leaf) {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return box.size()[k]; });
        std::ranges::sort(lids, {}, [&](const Triangle& lid) { return std::pair(at[lid[0]][axis], lid); });
        cluster(first, count / 2);
        cluster(first + count / 2, count - count / 2);
    }
    clusters_[index].after = static_cast<Index>(clusters_.size());
}

int WindingNumber::turns_around(const Vec3& point) const {
    // The ray leaves by the nearest wall, askew so that it follows none of a model's own lines.
    const Vec3 room = min(point - bounds_.min, bounds_.max - point);
    const int axis = std::ranges::min({0, 1, 2}, {}, [&](int k) { return room[k]; });
    if (room[axis] < 0) {
        return 0;
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    Vec3 along;
    along[axis] = point[axis] > bounds_.center()[axis] ? 1 : -1;
    along[u] = 0.0137035999;
    along[v] = 0.0271828183;
    int turns = 0;
    tree_->each_along(point, point + along * (1.01 * room[axis] + 1e-6 * length(bounds_.size())), [&](Index triangle) {
        std::array<Vec2, 3> flat{};
        Vec3 depths;
        for (int k = 0; k < 3; ++k) {
            const Vec3 offset = positions_[closed_[triangle][k]] - point;
            depths[k] = offset[axis] * along[axis];
            flat[k] = {offset[u] - along[u] * depths[k], offset[v] - along[v] * depths[k]};
        }
        const auto turn = [&](int i, int j) { return flat[i].x * flat[j].y - flat[i].y * flat[j].x; };
        const Vec3 weights(turn(1, 2), turn(2, 0), turn(0, 1));
        const double sense = weights.x > 0 ? 1 : -1;
        if (weights.x * sense > 0 && weights.y * sense > 0 && weights.z * sense > 0 &&
            dot(weights, depths) * sense > 0) {
            turns += sense * along[axis] > 0 ? 1 : -1;
        }
    });
    return turns;
}

double WindingNumber::solid_angle_of_lids(const Vec3& point) const {
    double sum = 0;
    for (Index index = 0; index < clusters_.size();) {
        const Cluster& some = clusters_[index];
        if (const double gap = distance(some.centre, point); gap > far_away * some.radius) {
            sum += dot(some.area, some.centre - point) / (gap * gap * gap);
            index = some.after;
        } else if (++index == some.after) {
            for (const auto& [a, b, c] : std::span(lids_).subspan(some.first, some.count)) {
                sum += solid_angle(positions_[a] - point, positions_[b] - point, positions_[c] - point);
            }
        }
    }
    return sum;
}

double WindingNumber::around(const Vec3& point) const {
    return turns_around(point) - solid_angle_of_lids(point) / (4 * std::numbers::pi);
}

/// It is steepest in the middle of a round opening, where it changes by a half over one radius.
double WindingNumber::slope_at(const Vec3& point) const {
    return rims_ ? 0.5 / rims_->nearest(point).distance : 0;
}

} // namespace hullscope::decomposition
