#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/progress.hpp"
#include "tests/engine/decompose/solids.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;

namespace {

/// From the formula, at random points of the hulls' faces.
double excess_over_torus(std::span<const CoarseHull> hulls, double major, double minor) {
    Random random(1);
    double most = 0;
    for (const CoarseHull& hull : hulls) {
        for (const auto& [a, b, c] : hull.triangles) {
            for (int sample = 0; sample < 60; ++sample) {
                const Vec3 p = mix(mix(hull.vertices[a], hull.vertices[b], random.uniform()), hull.vertices[c],
                                   std::pow(random.uniform(), 2));
                most = std::max(most, std::hypot(std::hypot(p.x, p.z) - major, p.y) - minor);
            }
        }
    }
    return most;
}

Soup askew(Soup soup) {
    return rotated(std::move(soup), normalize(Vec3(1, 2, 3)), 0.77);
}

} // namespace

TEST_CASE("a doorway becomes three boxes, also askew, inside out, double-sided, bottomless, tiny and far away") {
    for (const Soup& wall : {doorway(), askew(doorway()), inside_out(doorway()),
                             together({doorway(), inside_out(doorway())}), translated(doorway(), {4e6, 1e5, 0})}) {
        const CollisionHulls found = decomposed(wall);
        CHECK(found.hulls.size() == 3);
        CHECK(found.vertices == 24);
        CHECK(found.volume == Approx(24));
        CHECK(found.fit.value().error() == 0);
    }
    CHECK(decomposed(transformed(doorway(), [](const Vec3& p) { return p * 1e-5; })).volume * 1e15 == Approx(24));
    const CollisionHulls open = decomposed(bottomless(doorway()));
    CHECK(open.hulls.size() == 3);
    CHECK(holds(open.hulls, {1, 1, 0.5}));
    CHECK(!holds(open.hulls, {3, 1, 0.5}));
}

TEST_CASE("a room stays hollow though its door is within the tolerance") {
    const CollisionHulls found = decomposed(hall(), {.tolerance = Tolerance{Tolerance::Kind::metres, 0.6}});
    CHECK(!holds(found.hulls, {7, 3.5, 5}));
    CHECK(found.fit.value().error() <= 0.6);
    CHECK(has_note(decomposed(transformed(hall(), [](const Vec3& p) { return p * Vec3(1, 1, 4); })), "may seal"));
}

TEST_CASE("a vault of one sheet, whose solid ends in mid-air, meets its tolerance") {
    const Soup vault = make_grid(
        [](double u, double v) { return Vec3(std::cos(std::numbers::pi * v), std::sin(std::numbers::pi * v), -3 * u); },
        1, 16);
    const CollisionHulls found = decomposed(vault);
    CHECK(found.fit.value().error() <= 0.02 * std::sqrt(14.0));
    CHECK(has_note(decomposed(inside_out(bottomless(make_box(Vec3(0), Vec3(3))))), "if it is a room"));
    CHECK(decomposed(bottomless(make_box(Vec3(0), Vec3(3)))).notes.empty());
}

TEST_CASE("a convex part stays one hull, whatever count is allowed") {
    const Soup parts =
        together({make_sphere(1, 3), make_box(Vec3(3), Vec3(4)), bottomless(make_box(Vec3(-5), Vec3(-3)))});
    CHECK(decomposed(parts).hulls.size() == 3);
    CHECK(decomposed(parts, {.max_hulls = 40}).hulls.size() == 3);
    CHECK(decomposed(parts, {.max_hulls = 2}).hulls.size() == 2);
}

TEST_CASE("what is buried gets no hull, nor does a cavity") {
    const CollisionHulls found =
        decomposed(together({make_box(Vec3(0), {6, 2, 2}), make_box({4, 0, 0}, {6, 9, 2}),
                             make_tube(
                                 [](double t) {
                                     return Vec3(5, 1, 1) + 0.5 * Vec3(std::cos(2 * std::numbers::pi * t),
                                                                       std::sin(2 * std::numbers::pi * t), 0);
                                 },
                                 0.1, 12, 6),
                             inside_out(make_box(Vec3(0.5), Vec3(1.5)))}),
                   {.max_hulls = 20});
    CHECK(found.hulls.size() == 2);
    CHECK(has_note(found, "2 buried parts"));
    CHECK(found.fit.value().error() == 0);
}

TEST_CASE("cubes that meet only along edges keep their shape") {
    const CollisionHulls found = decomposed(cubes({3, 3, 1}, [](glm::ivec3 at) { return (at.x + at.y) % 2 == 0; }));
    CHECK(found.hulls.size() == 5);
    CHECK(found.volume == Approx(5));
}

TEST_CASE("a torus meets its tolerance by the formula, with about as few hulls as equal arcs need") {
    // The hull of an arc of angle θ leaves the inner rim by (R − r)(1 − cos θ/2).
    for (const double tolerance : {0.2, 0.05}) {
        const CollisionHulls found =
            decomposed(make_torus(3, 1, 96, 24), {.tolerance = Tolerance{Tolerance::Kind::metres, tolerance}});
        CHECK(excess_over_torus(found.hulls, 3, 1) <= tolerance + 0.002);
        CHECK(found.fit.value().error() <= tolerance);
        CHECK(found.notes.empty());
        CHECK(static_cast<double>(found.hulls.size()) <= 1.5 * std::numbers::pi / std::acos(1 - tolerance / 2));
    }
}

TEST_CASE("a count alone gives a fit near that of equal arcs, in any pose") {
    const double best = 2 * (1 - std::cos(std::numbers::pi / 8));
    for (const Soup& torus : {make_torus(3, 1, 64, 24), askew(make_torus(3, 1, 64, 24))}) {
        const CollisionHulls found = decomposed(torus, {.max_vertices = 64, .max_hulls = 8});
        CHECK(found.hulls.size() == 8);
        CHECK(found.fit.value().error() < 1.35 * best);
    }
}

TEST_CASE("the hulls fill a thick solid, and add nothing around it") {
    Soup blob = make_sphere(1, 4);
    const auto radius = [](const Vec3& d) {
        return 1 + 0.25 * std::sin(5 * d.x) * std::sin(5 * d.y + 1) * std::sin(5 * d.z + 2);
    };
    blob = transformed(blob, [&](const Vec3& d) { return d * radius(d); });
    const CollisionHulls found = decomposed(blob, {.fit = HullFit::enclosing, .max_hulls = 30});
    Random random(2);
    for (int sample = 0; sample < 500; ++sample) {
        CHECK(holds(found.hulls, 0.7 * random.in_ball(), 0.03));
    }
    for (const CoarseHull& hull : decomposed(blob, {.max_hulls = 12}).hulls) {
        CHECK(
            std::ranges::all_of(hull.vertices, [&](const Vec3& p) { return length(p) < radius(normalize(p)) + 0.01; }));
    }
}

TEST_CASE("a bevelled slab keeps its top flat when it loses vertices") {
    std::vector<Vec3> points;
    for (const Vec3& corner : make_box({-4, -1, -4}, {4, 1, 4}).positions) {
        for (int axis = 0; axis < 3; ++axis) {
            points.push_back(corner - 0.05 * sign(corner));
            points.back()[axis] = corner[axis];
        }
    }
    const CollisionHulls found = decomposed({.positions = points, .triangles = convex_hull(points).triangles()});
    for (const Vec3& corner : make_box({-3.9, -1, -3.9}, {3.9, 1, 3.9}).positions) {
        CHECK(holds(found.hulls, corner));
    }
}

TEST_CASE("sheets are covered to their rims") {
    const Soup disc = askew(make_lathe(std::array{Vec2(0, 0), Vec2(1, 0)}, 16));
    const CollisionHulls flat = decomposed(disc);
    CHECK(flat.hulls.size() == 1);
    CHECK(flat.fit.value().miss.distance == 0);

    const Soup hills =
        make_grid([](double u, double v) { return Vec3(u, 0.1 * std::sin(7 * u) * std::cos(5 * v), -v); }, 12, 12);
    CHECK(decomposed(hills).fit.value().error() <= 0.02 * length(bounding_box(hills.positions).size()));
    CHECK(decomposed({.positions = {Vec3(0), Vec3(1), Vec3(2)}, .triangles = {{0, 1, 2}}}).hulls.size() == 1);
}

TEST_CASE("a triangle whose corners coincide gets one hull") {
    const Mesh speck = weld({.positions = {Vec3(1), Vec3(1), Vec3(1)}, .triangles = {{0, 1, 2}}}, Weld::off());
    CHECK(collision_hulls(speck, {.scope = HullScope::decomposed}).hulls.size() == 1);
}

TEST_CASE("a tolerance that the budgets rule out gets a note with the cause") {
    const Tolerance tight{Tolerance::Kind::share, 0.005};
    CHECK(has_note(decomposed(doorway(), {.max_hulls = 2, .tolerance = tight}), "it takes more hulls"));
    CHECK(has_note(decomposed(make_sphere(1, 3), {.max_vertices = 8, .tolerance = tight}), "it takes more vertices"));
    const CollisionHulls round = decomposed(make_sphere(1, 3), {.tolerance = tight});
    CHECK(round.fit.value().error() <= 0.005 * 2 * std::numbers::sqrt3);
    CHECK(decomposed(make_sphere(1, 4), {.engine = GameEngine::unity, .tolerance = tight}).vertices <= 129);
}

TEST_CASE("any number of threads gives the same hulls") {
    const auto with = [](std::size_t threads) {
        const ThreadLimit limit(threads);
        std::vector<std::vector<Vec3>> corners;
        for (const CoarseHull& hull : decomposed(make_torus(3, 1, 24, 12)).hulls) {
            corners.push_back(hull.vertices);
        }
        return corners;
    };
    CHECK(with(1) == with(4));
}

TEST_CASE("each step splits or merges once, within one body, down to a hull for each") {
    const std::array bodies{weld(doorway()), weld(make_box({2, 0, 0}, {4, 3, 1}))};
    const Decomposition run = decompose(bodies, {});
    std::size_t count = 2;
    for (const DecompositionStep& step : std::span(run.steps).subspan(1)) {
        count = step.kind == DecompositionStep::Kind::split ? count + 1 : count - 1;
        CHECK(step.alive.size() == count);
        CHECK(std::ranges::count_if(step.alive, [&](Index hull) { return run.hulls[hull].body == 1; }) == 1);
    }
    REQUIRE(count == 2);
    CHECK(run.steps.end()[-3].worst.distance == 0);
    CHECK(run.steps.back().worst.distance == Approx(1).epsilon(0.05)); // the door does not fill its doorway
}

TEST_CASE("it can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(decompose(std::array{weld(doorway())}, {}, &progress), Cancelled);
}

TEST_CASE("foliage cards are left out unless they are asked for, and a grille stays") {
    const auto tree_with = [](const Material& material) {
        Soup soup = card(material);
        const Soup trunk = make_box({3, 0, 0}, {4, 4, 1});
        soup.positions.insert(soup.positions.end(), trunk.positions.begin(), trunk.positions.end());
        std::ranges::for_each(trunk.triangles,
                              [&](const Triangle& t) { soup.triangles.push_back({t[0] + 4, t[1] + 4, t[2] + 4}); });
        soup.uvs.resize(14);
        soup.parts.push_back({"trunk", 2, 12});
        return soup;
    };
    Material leaves = stencilled([](Vec2 uv) {
        return distance(uv, Vec2(0.5)) < 0.3 + 0.08 * std::sin(11 * std::atan2(uv.y - 0.5, uv.x - 0.5));
    });
    leaves.name = "leaves";
    const CollisionHulls bare = decomposed(tree_with(leaves));
    CHECK(bare.volume == Approx(4));
    CHECK(has_note(bare, "2 triangles of foliage cards"));
    CHECK(decomposed(tree_with(leaves), {.foliage = FoliageCards::kept}).hulls.size() == 2);
    CHECK(decomposed(card(leaves)).hulls.size() == 1);

    Material grille = perforated(6);
    grille.two_sided = true;
    CHECK(decomposed(tree_with(grille)).hulls.size() == 2);
}

TEST_CASE("primitives take the size of what they stand for, and a pyramid stays a hull") {
    std::vector<Vec2> pill;
    for (int step = 0; step <= 17; ++step) {
        const double angle = std::numbers::pi * (step < 9 ? step : step - 1) / 16;
        pill.emplace_back(step % 17 == 0 ? 0 : 0.5 * std::sin(angle), (step < 9 ? -1 : 1) - 0.5 * std::cos(angle));
    }
    const Soup pyramid = make_lathe(std::array{Vec2(0, 0), Vec2(2, 0), Vec2(0, 3)}, 4);
    const Soup parts = together({askew(make_box(Vec3(3), {4, 5, 6})), translated(make_sphere(1, 3), {-4, 0, 0}),
                                 askew(make_lathe(pill, 24)), translated(pyramid, {0, -7, 0})});
    const CollisionHulls found = decomposed(parts, {.engine = GameEngine::unreal,
                                                    .tolerance = Tolerance{Tolerance::Kind::metres, 0.05},
                                                    .primitives = Primitives::where_they_fit});
    REQUIRE(found.roles.size() == 4);
    const Vec3 half = std::get<FittedBox>(found.roles[0].primitive.value()).half_sides;
    CHECK(8 * half.x * half.y * half.z == Approx(6));
    CHECK(std::get<Sphere>(found.roles[1].primitive.value()).radius == Approx(1));
    const FittedCapsule capsule = std::get<FittedCapsule>(found.roles[2].primitive.value());
    CHECK(capsule.radius == Approx(0.5).epsilon(0.01));
    CHECK(distance(capsule.ends[0], capsule.ends[1]) == Approx(2).epsilon(0.01));
    CHECK(!found.roles[3].primitive);
    const CollisionHulls around =
        decomposed(make_sphere(1, 3), {.fit = HullFit::enclosing, .primitives = Primitives::where_they_fit});
    CHECK(around.fit.value().miss.distance == 0);
    CHECK(found.fit.value().error() <= 0.05);
}
