#include "app/overlays/topology/element_sight.hpp"

#include "app/view/picking.hpp"

#include <algorithm>

namespace hullscope {

bool ElementSight::hides(const Vec3& position) const {
    return is_hidden(view_, position, mesh_.positions, mesh_.triangles, 1e-4 * view_.stage.radius);
}

bool ElementSight::hides_some_of(const Edge& edge) const {
    return std::ranges::any_of(std::array{0.5, 0.1, 0.9}, [&](double share) { return hides(along(edge, share)); });
}

bool ElementSight::sees_front_of(Index triangle) const {
    const auto [a, b, c] = mesh_.corners(triangle);
    const Ray ray = view_.ray_through(shown_at(a));
    return dot(cross(b - a, c - a), ray.direction) < 0;
}

std::optional<Index> ElementSight::edge_under(WindowPoint cursor) const {
    const Ray ray = view_.ray_through(cursor);
    std::optional<Index> nearest;
    double least = 8; // window points
    for (Index index = 0; index < elements_.edges.size(); ++index) {
        // Seen along the ray, the cursor is a point and the edge a segment.
        const Edge& edge = elements_.edges[index];
        const Vec3 start = cross(ray.direction, along(edge, 0) - ray.origin);
        const Vec3 run = cross(ray.direction, along(edge, 1) - along(edge, 0));
        const Vec3 closest = along(edge, std::clamp(-dot(start, run) / dot(run, run), 0.01, 0.99));
        const std::optional<WindowPoint> point = view_.project(closest);
        if (point && distance(*point, cursor) < least && !hides(closest)) {
            least = distance(*point, cursor);
            nearest = index;
        }
    }
    return nearest;
}

std::optional<Index> ElementSight::face_under(WindowPoint cursor) const {
    const Ray ray = view_.ray_through(cursor);
    std::optional<Index> nearest;
    double least = HUGE_VAL;
    for (Index face = 0; face < elements_.faces.size(); ++face) {
        for (const Index triangle : elements_.faces[face].triangles) {
            const auto [a, b, c] = mesh_.corners(triangle);
            if (const std::optional<double> depth = hit_distance(ray, a, b, c); depth && *depth < least) {
                least = *depth;
                nearest = face;
            }
        }
    }
    return nearest;
}

Vec3 ElementSight::place_on(const Edge& edge, std::span<const Vec3> taken, double room) const {
    const auto clearance_at = [&](double share) { return clearance(along(edge, share), taken, room); };
    return along(edge, std::ranges::max({0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74}, {}, clearance_at));
}

Vec3 ElementSight::place_on(const PolygonFace& face, std::span<const Vec3> taken, double room) const {
    // On a line, it would pass for that edge's number.
    return std::ranges::max(places_on(face), {}, [&](const Vec3& place) {
        return std::pair(clearance(place, taken, room), clearance_of_edges(place, 0.7 * room));
    });
}

std::vector<Vec3> ElementSight::places_on(const PolygonFace& face) const {
    const Vec3 middle = middle_of(face, mesh_);
    std::vector<Vec3> places{middle};
    for (const double share : {0.15, 0.3, 0.45, 0.6}) {
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const Edge side{face.corners[i], face.corners[(i + 1) % face.corners.size()]};
            places.push_back(middle + (along(side, 0.5) - middle) * share);
            places.push_back(middle + (along(side, 0) - middle) * share);
        }
    }
    // Where another face passes through, a number would belong to both.
    const auto is_on_another = [&](const Vec3& place) {
        const double slack = 1e-3 * view_.stage.radius;
        for (Index triangle = 0; triangle < mesh_.triangles.size(); ++triangle) {
            const auto [a, b, c] = mesh_.corners(triangle);
            const Vec3 normal = normalize(cross(b - a, c - a));
            if (std::ranges::count(face.triangles, triangle) == 0 &&
                hit_distance({place + normal * slack, -normal}, a, b, c).value_or(HUGE_VAL) < 2 * slack) {
                return true;
            }
        }
        return false;
    };
    if (is_on_another(middle)) {
        std::ranges::reverse(places);
    }
    std::erase_if(places, is_on_another);
    // A face that can be seen bears its number where it is seen.
    if (!std::ranges::all_of(places, [&](const Vec3& place) { return hides(place); })) {
        std::erase_if(places, [&](const Vec3& place) { return hides(place); });
    }
    return places.empty() ? std::vector{middle} : places;
}

double ElementSight::clearance(const Vec3& place, std::span<const Vec3> taken, double room) const {
    const WindowPoint point = shown_at(place);
    for (const Vec3& other : taken) {
        room = std::min(room, distance(point, shown_at(other)));
    }
    return room;
}

double ElementSight::clearance_of_edges(const Vec3& place, double room) const {
    const WindowPoint point = shown_at(place);
    for (const auto& [from, to] : elements_.edges) {
        room =
            std::min(room, distance_to_segment(point, shown_at(mesh_.positions[from]), shown_at(mesh_.positions[to])));
    }
    return room;
}

WindowPoint ElementSight::shown_at(const Vec3& position) const {
    return view_.project(position).value_or(view_.size / 2.0);
}

Vec3 ElementSight::along(const Edge& edge, double share) const {
    return mesh_.positions[edge[0]] * (1 - share) + mesh_.positions[edge[1]] * share;
}

} // namespace hullscope
