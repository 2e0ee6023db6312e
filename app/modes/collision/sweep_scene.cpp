#include "app/modes/collision/sweep_scene.hpp"

#include "app/modes/collision/demo.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/shapes/rotation.hpp"

namespace hullscope {
namespace {

/// About z, in radians.
constexpr std::array<double, sweep_bodies> tilts{1.1, 0, 0, 0, -1.45, 0.2, 1.3, -0.3};

std::vector<DressedShape> make_looks() {
    const std::array<Primitive, sweep_bodies> primitives{
        CapsuleShape{0.42, 1.15}, ConeShape{1, 0.85},
        SphereShape{0.95},        TriangleShape{{Vec3(-1.7, -0.6, 0), Vec3(1.9, -0.3, 0), Vec3(0, 0.85, 0)}},
        CapsuleShape{0.5, 1},     BoxShape{{1.45, 0.4, 0.4}},
        CylinderShape{0.5, 1.5},  BoxShape{{1.2, 0.55, 0.5}}};
    std::vector<DressedShape> looks;
    looks.reserve(primitives.size());
    for (const Primitive& primitive : primitives) {
        looks.emplace_back(Shape(primitive));
    }
    return looks;
}

} // namespace

Places places_from(std::span<const double> numbers) {
    Places places;
    if (numbers.size() != 2 * places.size()) {
        throw Error("--poses takes 16 numbers for --demo sweep: the x and y of each body from A to H");
    }
    for (std::size_t body = 0; body < places.size(); ++body) {
        places[body] = {numbers[2 * body], numbers[2 * body + 1]};
    }
    return places;
}

Places random_places(Random& random) {
    Places places;
    for (Vec2& place : places) {
        place = sweep_yard.center() + random.in_cube() * (sweep_yard.size() / 2.0 - 0.8);
    }
    return places;
}

SweepScene::SweepScene(const Places& places) : looks_(make_looks()), places_(places) {
    arrange(places);
}

void SweepScene::arrange(const Places& places) {
    for (Index body = 0; body < sweep_bodies; ++body) {
        const Shape& shape = looks_[body].shape;
        const Aabb around = shape.aabb({.rotation = pose(body).rotation});
        places_[body] =
            to_hundredths(clamp(places[body], Vec2(sweep_yard.min - around.min), Vec2(sweep_yard.max - around.max)));
        boxes_[body] = shape.aabb(pose(body));
    }
    steps_ = record_sweep(boxes_, 0);
}

Pose SweepScene::pose(Index body) const {
    return {Vec3(places_[body], 0), rotation_by(tilts[body], Vec3(0, 0, 1))};
}

SweepView::SweepView(const SweepScene& shown, Moment now) : scene(shown), moment(now) {
    for (const SweepStep& done : scene.steps().first(moment.step)) {
        const bool latest = &done == &step();
        const SweepPhase reached = latest ? phase() : SweepPhase::add;
        for (const Index box : done.dropped) {
            standings[box] = latest ? SweepStanding::dropped : SweepStanding::passed;
            std::erase(active, box);
        }
        standings[done.box] = latest ? SweepStanding::entering : SweepStanding::active;
        if (reached >= SweepPhase::test) {
            tests += done.tests.size();
            for (const SweepTest& test : done.tests) {
                if (test.overlaps) {
                    found.push_back({std::min(done.box, test.other), std::max(done.box, test.other)});
                }
            }
        }
        if (reached == SweepPhase::add) {
            active.push_back(done.box);
        }
    }
}

} // namespace hullscope
