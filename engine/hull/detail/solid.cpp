#include "engine/hull/detail/solid.hpp"

#include "engine/core/predicates.hpp"

#include <algorithm>

namespace hullscope {
namespace {

Vec2 seen_along(int axis, const Vec3& point) {
    return {point[(axis + 1) % 3], point[(axis + 2) % 3]};
}

/// `orient2d` for p + (ε, ε²). It is 0 only if a = b.
int perturbed_turn(const Vec2& a, const Vec2& b, const Vec2& p) {
    if (const Sign turn = orient2d(a, b, p); turn != Sign::zero) {
        return static_cast<int>(turn);
    }
    return a.y != b.y ? (a.y > b.y ? 1 : -1) : int{b.x > a.x} - int{b.x < a.x};
}

bool spans(int axis, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& point) {
    return std::min({a[axis], b[axis], c[axis]}) <= point[axis] && point[axis] <= std::max({a[axis], b[axis], c[axis]});
}

/// The triangle may have no area.
bool is_on_triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& point) {
    const auto within_outline = [&](int axis) {
        const auto turn = [&](const Vec3& from, const Vec3& to) {
            return orient2d(seen_along(axis, from), seen_along(axis, to), seen_along(axis, point));
        };
        const auto [least, most] = std::minmax({turn(a, b), turn(b, c), turn(c, a)});
        return least != Sign::negative || most != Sign::positive;
    };
    return spans(0, a, b, c, point) && spans(1, a, b, c, point) && spans(2, a, b, c, point) &&
           orient3d(a, b, c, point) == Sign::zero && within_outline(0) && within_outline(1) && within_outline(2);
}

/// Parity needs only that each edge has an even number of triangles.
bool is_closed(std::span<const Triangle> triangles) {
    std::vector<std::uint64_t> edges;
    edges.reserve(3 * triangles.size());
    for (const Triangle& triangle : triangles) {
        for (int i = 0; i < 3; ++i) {
            if (triangle[i] != triangle[(i + 1) % 3]) {
                edges.push_back(edge_key(triangle[i], triangle[(i + 1) % 3]));
            }
        }
    }
    std::ranges::sort(edges);
    for (std::size_t i = 0; i < edges.size(); i += 2) {
        if (i + 1 == edges.size() || edges[i] != edges[i + 1]) {
            return false;
        }
    }
    return true;
}

/// Their windings are lost.
std::vector<Triangle> without_repeats(std::vector<Triangle> triangles) {
    for (Triangle& triangle : triangles) {
        std::ranges::sort(triangle);
    }
    std::ranges::sort(triangles);
    triangles.erase(std::ranges::unique(triangles).begin(), triangles.end());
    return triangles;
}

MergedSurface closed_boundary(MergedSurface surface, Progress* progress) {
    // By parity, a surface that lists every face twice would enclose nothing.
    if (std::vector<Triangle> distinct = without_repeats(surface.triangles); is_closed(distinct)) {
        surface.triangles = std::move(distinct);
    } else if (!is_closed(surface.triangles) || 2 * distinct.size() <= surface.triangles.size()) {
        surface.triangles = hull_triangles(surface.vertices, progress);
        if (!is_closed(surface.triangles)) { // a flat hull has only its front
            const std::vector<Triangle> back = surface.triangles;
            surface.triangles.insert(surface.triangles.end(), back.begin(), back.end());
        }
    }
    return surface;
}

} // namespace

int AxisRay::crossing(const Vec3& a, const Vec3& b, const Vec3& c) const {
    const auto turn = [&](const Vec3& from, const Vec3& to) {
        return perturbed_turn(seen_along(axis, from), seen_along(axis, to), seen_along(axis, origin));
    };
    const int winding = turn(a, b);
    if (winding == 0 || turn(b, c) != winding || turn(c, a) != winding) {
        return 0;
    }
    const int facing = winding * direction;
    return static_cast<int>(orient3d(a, b, c, origin)) == -facing ? facing : 0;
}

Solid::Solid(std::span<const Vec3> vertices, std::span<const Triangle> triangles, Progress* progress)
    : boundary_(closed_boundary(merge_equal_vertices(vertices, triangles), progress)),
      bounds_(bounding_box(boundary_.vertices)), tree_(boundary_.vertices, boundary_.triangles, progress) {}

bool Solid::holds(const Vec3& point) const {
    // The shortest way out of the bounds passes the fewest boxes.
    const Vec3 below = point - bounds_.min;
    const Vec3 above = bounds_.max - point;
    const Vec3 way_out = min(below, above);
    const int axis = std::ranges::min({0, 1, 2}, {}, [&](int k) { return way_out[k]; });
    if (way_out[axis] < 0) {
        return false;
    }
    const AxisRay ray{point, axis, above[axis] <= below[axis] ? 1 : -1};
    Vec3 end = point;
    end[axis] = (ray.direction > 0 ? bounds_.max : bounds_.min)[axis];

    bool touches = false;
    int crossings = 0;
    tree_.each_along(point, end, [&](Index triangle) {
        const Vec3& a = boundary_.vertices[boundary_.triangles[triangle][0]];
        const Vec3& b = boundary_.vertices[boundary_.triangles[triangle][1]];
        const Vec3& c = boundary_.vertices[boundary_.triangles[triangle][2]];
        if (!touches && spans((axis + 1) % 3, a, b, c, point) && spans((axis + 2) % 3, a, b, c, point)) {
            touches = is_on_triangle(a, b, c, point);
            crossings += touches ? 0 : ray.crossing(a, b, c);
        }
    });
    return touches || crossings % 2 != 0;
}

} // namespace hullscope
