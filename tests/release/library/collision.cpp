// The released headers of shapes and collision. Fields are given by position.
#include "engine/collision/broad_phase.hpp"
#include "engine/collision/detection.hpp"
#include "engine/collision/gjk.hpp"
#include "engine/collision/time_of_impact.hpp"
#include "engine/shapes/bounds.hpp"
#include "engine/shapes/pose.hpp"
#include "engine/shapes/shape.hpp"
#include "stranger.hpp"

#include <numbers>
#include <string>

using namespace hullscope;

namespace {

void use_bounds() {
    Aabb box = bounding_box(cube_points());
    box.add({3, 0, 0});
    EXPECT(box.center() == Vec3(1, 0, 0) && box.size() == Vec3(4, 2, 2) && !box.empty() && Aabb{}.empty());
    const Sphere sphere = smallest_enclosing_sphere(cube_points());
    EXPECT(near(sphere.center, Vec3(0)) && near(sphere.radius, std::sqrt(3)));

    EXPECT(overlap(Sphere{Vec3(0), 1}, Sphere{{3, 0, 0}, 2}) && !overlap(Sphere{Vec3(0), 1}, Sphere{{4, 0, 0}, 2}));
    const std::array boxes{Aabb{Vec3(0), Vec3(2)}, Aabb{{0, 5, 0}, {1, 6, 1}}, Aabb{Vec3(1), Vec3(3)}};
    EXPECT(overlap_on_axis(boxes[0], boxes[1], 0) && !overlap(boxes[0], boxes[1]));
    EXPECT(sweep_and_prune(boxes) == std::vector{BodyPair{0, 2}});
}

void use_shapes() {
    const Pose turned =
        advanced(Pose{{1, 0, 0}, glm::dquat(1, 0, 0, 0)}, Velocity{{0, 1, 0}, {0, 0, std::numbers::pi / 4}}, 2);
    EXPECT(near(turned.to_world({1, 0, 0}), {1, 3, 0}) && near(turned.direction_to_local({0, 1, 0}), {1, 0, 0}));
    EXPECT(near(PlaneShape::normal(turned), {-1, 0, 0}));

    const auto corner = [](Primitive primitive) { return Shape(std::move(primitive)).aabb({}).max; };
    EXPECT(near(corner(BoxShape{{1, 2, 3}}), {1, 2, 3}) && near(corner(SphereShape{2}), Vec3(2)));
    EXPECT(near(corner(CylinderShape{1, 2}), {1, 2, 1}) && near(corner(ConeShape{1, 2}), {1, 2, 1}));
    EXPECT(near(corner(CapsuleShape{1, 2}), {1, 3, 1}) && near(corner(HullShape{cube_points()}), Vec3(1)));
    EXPECT(near(corner(TriangleShape{{Vec3(1, 0, 0), Vec3(0, 2, 0), Vec3(0, 0, 3)}}), {1, 2, 3}));
    EXPECT(Shape(PlaneShape{}).is_plane() && !Shape(PlaneShape{}).support({1, 0, 0}));

    const Shape capsule(CapsuleShape{1, 2}, 0.5);
    EXPECT(capsule.name() == std::string("capsule") && capsule.primitive().index() == 5 && capsule.margin() == 0.5);
    EXPECT(near(*capsule.support({0, 9, 0}), {0, 3.5, 0}) && near(capsule.core_support({0, 9, 0}), {0, 2, 0}));
    EXPECT(capsule.rounding() == 1.5 && near(capsule.core_reach(), 2) && near(capsule.angular_motion_disc(), 3.5));
    EXPECT(near(capsule.bounding_sphere().radius, 3.5));
    EXPECT(near(capsule.temporal_aabb({}, Velocity{{1, 0, 0}}, 2).max, {3.5, 3.5, 1.5}));
}

/// Balls of radius 1 with a gap of 3, which closes at 2 a second.
void use_queries() {
    const Shape ball(SphereShape{1});
    const std::array bodies{Body{&ball, Pose{}, Velocity{{2, 0, 0}}}, Body{&ball, Pose{{5, 0, 0}}, Velocity{}},
                            Body{&ball, Pose{{0, 9, 0}}, Velocity{}}};
    const Proximity gap = proximity(bodies[0], bodies[1]);
    EXPECT(near(gap.distance, 3) && near(gap.on_a, {1, 0, 0}) && near(gap.on_b, {4, 0, 0}));
    EXPECT(near(gap.normal, {1, 0, 0}) && !gap.touching() && !overlap(bodies[0], bodies[1]));
    EXPECT(near(pair_size(bodies[0], bodies[1]), 2));

    const std::optional<Impact> impact = time_of_impact(bodies[0], bodies[1], 2);
    EXPECT(impact && near(impact->time, 1.5, 1e-5) && near(impact->point, {4, 0, 0}, 1e-5));
    EXPECT(impact && impact->kind == Impact::Kind::contact && !time_of_impact(bodies[0], bodies[1], 1));

    const Detection detection = detect_collisions(bodies, 2);
    EXPECT(detection.all_pairs == 3 && detection.contacts == 1 && detection.temporal_boxes.size() == 3);
    EXPECT(detection.standings == std::vector{Standing::touching, Standing::touching, Standing::separate});
    const CandidatePair& pair = detection.candidates.at(0);
    EXPECT(pair.bodies == BodyPair{0, 1} && near(pair.at_start.distance, 3) && pair.impact);
}

} // namespace

void use_collision() {
    use_bounds();
    use_shapes();
    use_queries();
}
