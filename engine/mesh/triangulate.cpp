#include "engine/mesh/triangulate.hpp"

#include "engine/core/predicates.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <deque>

namespace hullscope {
namespace {

/// Drops the axis along which a polygon has the most area, so that it runs counter-clockwise. Nothing is rounded.
class Projection {
public:
    explicit Projection(std::span<const Vec3> corners) {
        Vec3 normal(0);
        for (std::size_t i = 2; i < corners.size(); ++i) {
            normal += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        }
        const Vec3 size = abs(normal);
        const int axis = size.x > size.y && size.x > size.z ? 0 : (size.y > size.z ? 1 : 2);
        u_ = (axis + 1) % 3;
        v_ = (axis + 2) % 3;
        if (normal[axis] < 0) {
            std::swap(u_, v_);
        }
    }

    Vec2 operator()(const Vec3& point) const { return {point[u_], point[v_]}; }

private:
    int u_;
    int v_;
};

/// Whether the triangles from the first corner all face forward, and so cover the polygon once.
bool is_fan(std::span<const Vec3> corners, const Projection& project) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        if (orient2d(project(corners[0]), project(corners[i - 1]), project(corners[i])) != Sign::positive) {
            return false;
        }
    }
    return true;
}

using Ear = std::array<Vec2, 3>;

/// The corners that are not convex, which alone can lie inside an ear, in a k-d tree.
class Obstacles {
public:
    Obstacles(std::span<const Vec2> points, std::span<const Index> corners)
        : points_(points), present_(points.size(), false) {
        for (const Index corner : corners) {
            nodes_.push_back({.corner = corner});
            present_[corner] = true;
        }
        build(nodes_);
    }

    void remove(Index corner) { present_[corner] = false; }

    /// Whether one lies in `ear` or on its edges. Its own corners do not count, nor the other end of a bridge there.
    [[nodiscard]] bool any_in(const Ear& ear) const { return any_in(ear, nodes_); }

private:
    struct Node {
        Index corner;
        Vec2 low; ///< With `high`, the box of the run of nodes that has this one in its middle.
        Vec2 high;
    };

    void build(std::span<Node> run) {
        if (run.empty()) {
            return;
        }
        Vec2 low = points_[run[0].corner];
        Vec2 high = low;
        for (const Node& node : run) {
            low = min(low, points_[node.corner]);
            high = max(high, points_[node.corner]);
        }
        const int axis = high.x - low.x > high.y - low.y ? 0 : 1;
        const std::size_t middle = run.size() / 2;
        std::ranges::nth_element(run, run.begin() + static_cast<std::ptrdiff_t>(middle), {},
                                 [&](const Node& node) { return points_[node.corner][axis]; });
        run[middle].low = low;
        run[middle].high = high;
        build(run.first(middle));
        build(run.subspan(middle + 1));
    }

    static bool touches(const Ear& ear, const Vec2& low, const Vec2& high) {
        const Vec2 from = max(low, min(ear[0], min(ear[1], ear[2])));
        const Vec2 to = min(high, max(ear[0], max(ear[1], ear[2])));
        if (from.x > to.x || from.y > to.y || (from == to && std::ranges::find(ear, from) != ear.end())) {
            return false;
        }
        for (int i = 0; i < 3; ++i) {
            const Vec2& a = ear[i];
            const Vec2& b = ear[(i + 1) % 3];
            if (orient2d(a, b, {b.y > a.y ? low.x : high.x, b.x > a.x ? high.y : low.y}) == Sign::negative) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool any_in(const Ear& ear, std::span<const Node> run) const {
        const std::size_t middle = run.size() / 2;
        if (run.empty() || !touches(ear, run[middle].low, run[middle].high)) {
            return false;
        }
        const Index corner = run[middle].corner;
        return (present_[corner] && touches(ear, points_[corner], points_[corner])) || any_in(ear, run.first(middle)) ||
               any_in(ear, run.subspan(middle + 1));
    }

    std::span<const Vec2> points_;
    std::vector<bool> present_;
    std::vector<Node> nodes_;
};

class EarClipper {
public:
    explicit EarClipper(std::span<const Vec2> points)
        : points_(points), ring_(make_ring(points.size())), obstacles_(points, unconvex_corners()) {}

    void run(std::vector<Triangle>& triangles, Progress* progress) {
        for (Index corner = 0; corner < points_.size(); ++corner) {
            enqueue(corner);
        }
        while (triangles.size() + 2 < points_.size()) {
            const Index corner = next_ear();
            const Link link = ring_[corner];
            triangles.push_back({link.before, corner, link.after});
            ring_[link.before].after = link.after;
            ring_[link.after].before = link.before;
            ring_[corner].ticket = clipped;
            obstacles_.remove(corner);
            enqueue(link.before);
            enqueue(link.after);
            if (triangles.size() % 1024 == 0) {
                const double fraction = static_cast<double>(triangles.size()) / static_cast<double>(points_.size());
                report_progress(progress, "Triangulating", fraction);
            }
        }
    }

private:
    static constexpr Index clipped = no_index;

    struct Link {
        Index before;
        Index after;
        Index ticket = 0; ///< Raised whenever a neighbour changes, which makes the corner's waiting entries stale.
    };

    struct Entry {
        Index corner;
        Index ticket;
    };

    static std::vector<Link> make_ring(std::size_t count) {
        std::vector<Link> ring(count);
        for (std::size_t i = 0; i < count; ++i) {
            ring[i] = {static_cast<Index>((i + count - 1) % count), static_cast<Index>((i + 1) % count)};
        }
        return ring;
    }

    [[nodiscard]] Ear ear_at(Index corner) const {
        return {points_[ring_[corner].before], points_[corner], points_[ring_[corner].after]};
    }

    [[nodiscard]] Sign turn_at(Index corner) const {
        const Ear ear = ear_at(corner);
        return orient2d(ear[0], ear[1], ear[2]);
    }

    [[nodiscard]] std::vector<Index> unconvex_corners() const {
        std::vector<Index> corners;
        for (Index corner = 0; corner < points_.size(); ++corner) {
            if (turn_at(corner) != Sign::positive) {
                corners.push_back(corner);
            }
        }
        return corners;
    }

    void enqueue(Index corner) {
        const Entry entry{corner, ++ring_[corner].ticket};
        const Ear ear = ear_at(corner);
        if (ear[0] == ear[1] || ear[1] == ear[2] || ear[2] == ear[0]) {
            repeated_.push_back(entry);
        } else if (const Sign turn = turn_at(corner); turn == Sign::positive) {
            obstacles_.remove(corner);
            convex_.push_back(entry);
        } else {
            (turn == Sign::zero ? flat_ : reflex_).push_back(entry);
        }
    }

    /// The first corner of `queue` whose entry is not stale, or `no_index`.
    Index take(std::deque<Entry>& queue) const {
        while (!queue.empty()) {
            const Entry entry = queue.front();
            queue.pop_front();
            if (entry.ticket == ring_[entry.corner].ticket) {
                return entry.corner;
            }
        }
        return no_index;
    }

    Index next_ear() {
        Index corner = take(repeated_);
        while (corner == no_index && (corner = take(convex_)) != no_index) {
            if (obstacles_.any_in(ear_at(corner))) {
                blocked_.push_back({corner, ring_[corner].ticket});
                corner = no_index;
            }
        }
        // Only a polygon that has no area left, or crosses itself, is without an ear.
        for (std::deque<Entry>* queue : {&flat_, &blocked_, &reflex_}) {
            corner = corner == no_index ? take(*queue) : corner;
        }
        return corner;
    }

    std::span<const Vec2> points_;
    std::vector<Link> ring_;
    Obstacles obstacles_;
    std::deque<Entry> repeated_; ///< Two of the ear's corners coincide, so clipping it changes no area.
    std::deque<Entry> convex_;
    std::deque<Entry> flat_;
    std::deque<Entry> blocked_;
    std::deque<Entry> reflex_;
};

} // namespace

void triangulate(std::span<const Vec3> corners, std::vector<Triangle>& triangles, Progress* progress) {
    triangles.clear();
    const Projection project(corners);
    if (corners.size() <= 3 || is_fan(corners, project)) {
        for (Index i = 2; i < corners.size(); ++i) {
            triangles.push_back({0, i - 1, i});
        }
        return;
    }
    std::vector<Vec2> points(corners.size());
    std::ranges::transform(corners, points.begin(), project);
    EarClipper(points).run(triangles, progress);
}

} // namespace hullscope
