#include "app/modes/collision/skin.hpp"

#include "app/view/picking.hpp"
#include "engine/hull/convex_hull.hpp"

#include <map>

namespace hullscope {
namespace {

/// Support points in directions all round a globe.
std::vector<Vec3> outline_of(const Shape& shape) {
    constexpr int meridians = 28;
    constexpr int parallels = 14;
    std::vector<Vec3> points{*shape.support({0, 1, 0}), *shape.support({0, -1, 0})};
    for (int i = 0; i < meridians; ++i) {
        const double longitude = 2 * glm::pi<double>() * i / meridians;
        for (int j = 0; j < parallels; ++j) {
            const double latitude = glm::pi<double>() * ((j + 0.5) / parallels - 0.5);
            points.push_back(*shape.support({std::cos(longitude), std::tan(latitude), std::sin(longitude)}));
        }
    }
    return points;
}

Skin hull_skin(std::vector<Vec3> points) {
    std::vector<Triangle> triangles = convex_hull(points).triangles();
    return {std::move(points), std::move(triangles)};
}

Vec3 normal_of(const Skin& skin, const Triangle& triangle) {
    const Vec3& first = skin.vertices[triangle[0]];
    const Vec3 normal = cross(skin.vertices[triangle[1]] - first, skin.vertices[triangle[2]] - first);
    return length(normal) > 0 ? normalize(normal) : normal;
}

} // namespace

void Skin::draw(DrawList& list, const Pose& pose, Color color, Fill fill) const {
    for (const auto& [a, b, c] : triangles) {
        list.triangle({pose.to_world(vertices[a]), pose.to_world(vertices[b]), pose.to_world(vertices[c])}, color,
                      fill);
    }
}

std::optional<double> Skin::hit(const Ray& ray, const Pose& pose) const {
    const Ray local{pose.direction_to_local(ray.origin - pose.position), pose.direction_to_local(ray.direction)};
    const std::optional<Vec3> point = first_hit(local, vertices, triangles);
    return point ? std::optional(distance(*point, local.origin)) : std::nullopt;
}

Skin skin_of(const Shape& shape) {
    if (shape.is_plane()) {
        const double x = plane_patch.x;
        const double z = plane_patch.y;
        return {{{x, 0, z}, {x, 0, -z}, {-x, 0, -z}, {-x, 0, z}}, {{0, 1, 2}, {0, 2, 3}}};
    }
    if (const auto* triangle = std::get_if<TriangleShape>(&shape.primitive())) {
        return hull_skin({triangle->corners.begin(), triangle->corners.end()});
    }
    const auto* hull = std::get_if<HullShape>(&shape.primitive());
    return hull_skin(hull != nullptr ? hull->vertices : outline_of(Shape(shape.primitive())));
}

Skin margin_skin(const Shape& shape, const Skin& skin) {
    if (shape.margin() == 0) {
        return {};
    }
    std::vector<Vec3> points = shape.is_plane() ? std::vector<Vec3>() : outline_of(shape);
    if (shape.rounding() == shape.margin()) { // the outline alone would cut into flat faces
        for (const Triangle& triangle : skin.triangles) {
            for (const Index corner : triangle) {
                points.push_back(skin.vertices[corner] + normal_of(skin, triangle) * shape.margin());
            }
        }
    }
    return hull_skin(std::move(points));
}

std::vector<Edge> creases_of(const Shape& shape, const Skin& skin) {
    if (skin.triangles.empty()) {
        return {{0, static_cast<Index>(skin.vertices.size() - 1)}};
    }
    const double smooth_above = std::holds_alternative<HullShape>(shape.primitive()) ? 0.9999 : 0.9;
    std::map<Edge, Vec3> normals;
    for (const Triangle& triangle : skin.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            normals[{triangle[i], triangle[(i + 1) % 3]}] = normal_of(skin, triangle);
        }
    }
    std::vector<Edge> creases;
    for (const auto& [edge, normal] : normals) {
        const auto twin = normals.find({edge[1], edge[0]});
        if (twin == normals.end() || (edge[0] < edge[1] && dot(normal, twin->second) < smooth_above)) {
            creases.push_back(edge);
        }
    }
    return creases;
}

DressedShape::DressedShape(Shape bare)
    : shape(std::move(bare)), skin(skin_of(shape)), margin(margin_skin(shape, skin)), creases(creases_of(shape, skin)) {
}

void DressedShape::draw_creases(DrawList& list, const Pose& pose, const Pen& pen) const {
    for (const auto& [from, to] : creases) {
        list.line(pose.to_world(skin.vertices[from]), pose.to_world(skin.vertices[to]), pen);
    }
}

} // namespace hullscope
