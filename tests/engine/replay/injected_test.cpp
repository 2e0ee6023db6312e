// Faults that are put into one step of a sound run, so that the step, the face and the point are known.

#include "engine/mesh/clouds.hpp"
#include "tests/engine/replay/replaying.hpp"
#include "tests/support/naive_hull.hpp"

#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

using Builder = NaiveHull<double>;

std::set<Index> corner_set(const auto& face) {
    return {static_cast<Index>(face[0]), static_cast<Index>(face[1]), static_cast<Index>(face[2])};
}

/// A run that has stopped before a late step which removes two faces.
struct Interrupted {
    explicit Interrupted(std::uint64_t seed) : points(make_cloud({CloudShape::ball, 300, seed})), builder(points) {
        step = builder.run([&](const NaiveStep& next) { return builder.steps() >= 20 && next.removed.size() == 2; });
        REQUIRE(step.eye >= 0);
        number = builder.steps() + 1;
    }

    /// Takes `wrong` in place of the step, and goes on. On a broken hull, the builder's faces soon multiply.
    Finding fault_after(const NaiveStep& wrong, double tolerance = 1e-9) {
        builder.take(wrong);
        builder.run([&](const NaiveStep&) { return builder.faces().size() > 500; });
        const JudgedRun run = replayed(points, builder.log(), tolerance);
        CHECK(run.history.last_step() == builder.steps());
        Finding fault = first_fault_of(run);
        CHECK(fault.step == number);
        return fault;
    }

    /// A face that stays, and shares that many corners with the removed ones.
    [[nodiscard]] Face kept_face_sharing(std::ptrdiff_t corners) const {
        const auto on_horizon = [&](int corner) {
            return std::ranges::any_of(step.created, [&](const Face& side) { return side[1] == corner; });
        };
        const auto found = std::ranges::find_if(builder.faces(), [&](const Face& face) {
            return std::ranges::count(step.removed, face) == 0 && std::ranges::count_if(face, on_horizon) == corners;
        });
        REQUIRE(found != builder.faces().end());
        return *found;
    }

    [[nodiscard]] NaiveStep also_removing(const Face& face) const {
        std::vector<Face> removed = step.removed;
        removed.push_back(face);
        return Builder::cone(step.eye, removed);
    }

    std::vector<Vec3> points;
    Builder builder;
    NaiveStep step;
    Index number = 0;
};

void for_some_runs(const std::function<void(Interrupted&)>& test) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Interrupted run(seed);
        test(run);
    }
}

} // namespace

TEST_CASE("another order of eyes is no fault") {
    for_some_runs([](Interrupted& sound) {
        sound.builder.take(sound.step);
        sound.builder.run();
        const JudgedRun run = replayed(sound.points, sound.builder.log());
        CHECK(run.verdict.findings.empty());
        const ConvexHull exact = convex_hull(sound.points);
        const StepSummary& end = run.history.steps().back();
        CHECK(end.vertices == exact.vertices.size());
        CHECK(end.vertices + end.faces == end.edges + 2);
        CHECK(end.outside == 0);
        CHECK(end.volume == doctest::Approx(exact.volume));
    });
}

TEST_CASE("a seen face that is kept is found with its distance") {
    for_some_runs([](Interrupted& run) {
        const Face kept = run.step.removed.back();
        const Finding fault = run.fault_after(Builder::cone(run.step.eye, {run.step.removed.front()}));
        CHECK(fault.mistake == Mistake::seen_kept);
        CHECK(fault.point == run.step.eye);
        CHECK(corner_set(fault.faces.at(0)) == corner_set(kept));
        CHECK(fault.distance.value() == doctest::Approx(run.builder.height(kept, run.step.eye)));
    });
}

TEST_CASE("a removed face that the eye does not see is found with its distance") {
    for_some_runs([](Interrupted& run) {
        const Face unseen = run.kept_face_sharing(2);
        const Finding fault = run.fault_after(run.also_removing(unseen));
        CHECK(fault.mistake == Mistake::unseen_removed);
        CHECK(corner_set(fault.faces.at(0)) == corner_set(unseen));
        CHECK(fault.distance.value() == doctest::Approx(run.builder.height(unseen, run.step.eye)));
        CHECK(fault.distance.value() < 0);
    });
}

TEST_CASE("an eye that is inside is found with its depth") {
    for_some_runs([](Interrupted& run) {
        const auto highest = [&](int point) {
            double most = -HUGE_VAL;
            for (const Face& face : run.builder.faces()) {
                most = std::max(most, run.builder.height(face, point));
            }
            return most;
        };
        int inside = 299;
        while (highest(inside) > -0.01) {
            --inside;
        }
        const double depth = highest(inside);
        const Finding fault = run.fault_after(Builder::cone(inside, {run.builder.faces().front()}));
        CHECK(fault.mistake == Mistake::eye_inside);
        CHECK(fault.point == inside);
        CHECK(fault.distance.value() == doctest::Approx(depth));
    });
}

TEST_CASE("a horizon of two loops or a figure of eight is a fault at any tolerance") {
    for (const std::ptrdiff_t shared_corners : {0, 1}) {
        for_some_runs([&](Interrupted& run) {
            const Finding fault = run.fault_after(run.also_removing(run.kept_face_sharing(shared_corners)), 100);
            CHECK(fault.mistake == Mistake::torn_horizon);
            CHECK(fault.edges.size() == 4 + 3);
        });
    }
}

TEST_CASE("a face that is missing or flipped or made twice opens three edges") {
    const std::array<void (*)(std::vector<Face>&), 3> spoilers{
        [](std::vector<Face>& faces) { faces.pop_back(); },
        [](std::vector<Face>& faces) { std::swap(faces[0][0], faces[0][1]); },
        [](std::vector<Face>& faces) { faces.push_back(Face(faces[1])); }};
    for (const auto spoil : spoilers) {
        for_some_runs([&](Interrupted& run) {
            spoil(run.step.created);
            const Finding fault = run.fault_after(run.step);
            CHECK(fault.mistake == Mistake::not_closed);
            CHECK(fault.cases == 3);
        });
    }
}

TEST_CASE("the right faces removed and the wrong ones made leave the hull concave") {
    for_some_runs([](Interrupted& run) {
        // Two sides of the cone, with the edge between them turned to the other diagonal.
        std::vector<Face>& sides = run.step.created;
        const auto [eye, a, b] = sides.front();
        const auto second = std::ranges::find(sides, b, [](const Face& side) { return side[1]; });
        const int c = (*second)[2];
        const bool edge_exists = std::ranges::any_of(run.builder.faces(), [&, from = a](const Face& face) {
            return std::ranges::count(run.step.removed, face) == 0 && Builder::has_edge(face, from, c);
        });
        sides.front() = {a, b, c};
        *second = {eye, a, c};
        CHECK(run.fault_after(run.step).mistake == (edge_exists ? Mistake::not_closed : Mistake::not_convex));
    });
}

TEST_CASE("a point that is discarded in front of a new face is found in that step") {
    // Points 4 and 5 are on one ray through the slanted face.
    const std::vector<Vec3> points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {2, 2, 2}, {-1, 0.2, 0.2}};
    Builder builder(points);
    NaiveStep step = builder.plan(4);
    step.discarded = {5};
    builder.take(step);
    builder.take(builder.plan(6));
    const Finding fault = first_fault_of(replayed(points, builder.log()));
    CHECK(fault.step == 2);
    CHECK(fault.mistake == Mistake::point_discarded);
    CHECK(fault.point == 5);
}

TEST_CASE("a face that is removed twice is found") {
    for_some_runs([](Interrupted& run) {
        run.step.removed.push_back(Face(run.step.removed.front()));
        const Finding fault = run.fault_after(run.step);
        CHECK(fault.mistake == Mistake::unknown_face);
        CHECK(corner_set(fault.faces.at(0)) == corner_set(run.step.removed.front()));
    });
}

TEST_CASE("a slip within the tolerance is marked and is no fault") {
    // Point 4 is far in front of the slanted face, and a micrometre below the floor, which is kept.
    const std::vector<Vec3> points{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, -1e-6}, {-1, 0.2, 0.2}};
    Builder builder(points, 1e-3);
    builder.run();
    REQUIRE(builder.steps() == 3);

    const Verdict lenient = replayed(points, builder.log(), 1.01e-6).verdict;
    CHECK(lenient.first_fault() == nullptr);
    REQUIRE(!lenient.in_step(2).empty());
    CHECK(lenient.in_step(2).front().mistake == Mistake::seen_kept);
    CHECK(lenient.in_step(2).front().distance.value() == doctest::Approx(1e-6).scale(0));
    CHECK(first_fault_of(replayed(points, builder.log(), 0.99e-6)).step == 2);
}

TEST_CASE("a builder in float32 passes by default and its slips are faults at no tolerance") {
    std::vector<Vec3> points = make_cloud({CloudShape::sphere, 1500});
    for (Vec3& point : points) {
        point = glm::vec3(point + Vec3(300));
    }
    NaiveHull<float> builder(points);
    builder.run();
    const JudgedRun run = replayed(points, builder.log(), allowance_for({}, points, 1).distance);
    CHECK(run.verdict.first_fault() == nullptr);
    REQUIRE(!run.verdict.findings.empty());
    CHECK(first_fault_of(replayed(points, builder.log())).step == run.verdict.findings.front().step);
}
