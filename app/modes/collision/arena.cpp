#include "app/modes/collision/arena.hpp"

#include "app/modes/collision/demo.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/shapes/rotation.hpp"

namespace hullscope {
namespace {

constexpr double usual_margin = 0.05;

struct Folded {
    Vec3 position;
    Vec3 heading; ///< −1 on the axes along which it is on its way back.
};

/// Where a straight path ends up if the walls mirror it.
Folded fold(const Vec3& unfolded) {
    const Vec3 size = arena_walls.size();
    const Vec3 along = mod(unfolded - arena_walls.min, 2.0 * size);
    const glm::bvec3 back = greaterThan(along, size);
    return {arena_walls.min + mix(along, 2.0 * size - along, back), mix(Vec3(1), Vec3(-1), back)};
}

Primitive usual_primitive(std::size_t kind, Random& random) {
    HullShape pebble{std::vector<Vec3>(14)};
    for (Vec3& vertex : pebble.vertices) {
        vertex = random.on_sphere() * Vec3(0.9, 0.6, 0.7);
    }
    return std::array<Primitive, 8>{BoxShape{{0.75, 0.45, 0.55}},
                                    SphereShape{0.62},
                                    CylinderShape{0.45, 0.7},
                                    ConeShape{0.6, 0.7},
                                    PlaneShape{},
                                    CapsuleShape{0.34, 0.62},
                                    TriangleShape{{Vec3(-0.85, -0.5, 0), Vec3(0.85, -0.5, 0), Vec3(0, 0.95, 0)}},
                                    pebble}
        .at(kind);
}

ArenaBody floor_body() {
    return {"plane", DressedShape(Shape(PlaneShape{}))};
}

} // namespace

Body ArenaBody::at(Index tick) const {
    const double seconds = (static_cast<double>(tick) - placed_at) * tick_seconds;
    const Pose free = advanced(pose, velocity, seconds);
    const Vec3 position = fold(free.position).position;
    const Vec3 next = fold(free.position + velocity.linear * tick_seconds).position;
    return {&look.shape, {position, free.rotation}, {(next - position) / tick_seconds, velocity.angular}};
}

void ArenaBody::settle_at(Index tick) {
    const Pose free = advanced(pose, velocity, (static_cast<double>(tick) - placed_at) * tick_seconds);
    const Folded folded = fold(free.position);
    pose = {folded.position, free.rotation};
    velocity.linear *= folded.heading;
    placed_at = tick;
}

ArenaBody random_body(std::size_t primitive, Random& random) {
    ArenaBody body{primitive_names.at(primitive),
                   DressedShape(Shape(usual_primitive(primitive, random), usual_margin))};
    if (body.look.shape.is_plane()) {
        body.pose = {{0, 0, -2}, rotation_by(0.5, Vec3(1, 0, 0))};
        return body;
    }
    const double heading = random.uniform(0, 2 * glm::pi<double>());
    body.pose = {Vec3(0, 1.2, 0) + random.in_cube() * Vec3(4, 0.3, 2.8), rotation_by(0.7, random.on_sphere())};
    const double speed = 1 + 0.1 * random.below(9);
    const double spin = 0.8 + 0.1 * random.below(11);
    body.velocity = {Vec3(portable::cos(heading), 0, portable::sin(heading)) * speed, random.on_sphere() * spin};
    return body;
}

std::vector<ArenaBody> all_shapes_scene(Random& random) {
    // In the order of `Primitive`. At the start some touch, some are candidates and some are alone.
    const std::array<Vec3, 8> places{Vec3(-2.9, 1, 1.7), {-1.35, 1.05, 2.65}, {1.5, 1.1, 2.1},  {2.75, 1.2, 1.7},
                                     {0, 0, 0},          {-3.3, 1.3, -1.7},   {3.2, 1.3, -2.2}, {0, 1.35, -1.2}};
    std::vector<ArenaBody> bodies;
    for (std::size_t kind = 0; kind < places.size(); ++kind) {
        ArenaBody body = random_body(kind, random);
        body.pose.position = places[kind];
        bodies.push_back(body.look.shape.is_plane() ? floor_body() : std::move(body));
    }
    bodies[0].pose.rotation = rotation_by(0.7, normalize(Vec3(0.1, 1, 0.2)));
    bodies[2].pose.rotation = rotation_by(0.6, normalize(Vec3(0.3, 0, 1)));
    bodies[3].pose.rotation = rotation_by(-0.5, normalize(Vec3(0.3, 0, 1)));
    bodies.back().pose.rotation = Pose().rotation;
    bodies.back().name = "input";
    bodies.back().origin = ArenaBody::Origin::input;
    return bodies;
}

std::vector<ArenaBody> tunnelling_scene() {
    const double stride = arena_walls.size().x / 3;
    return {{"pellet", DressedShape(Shape(SphereShape{0.2})), {{-stride / 2, 1.4, 0}}, {{stride / tick_seconds, 0, 0}}},
            {"wall", DressedShape(Shape(BoxShape{{0.02, 1.2, 1.3}})), {{0, 1.4, 0}}},
            floor_body()};
}

} // namespace hullscope
