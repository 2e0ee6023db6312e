// How long the collision queries take, and whether refining a very large cloud ever overruns a frame.

#include "engine/collision/time_of_impact.hpp"
#include "engine/hull/refining_hull.hpp"
#include "engine/mesh/clouds.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/shapes.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace hullscope::bench {
namespace {

void bench_queries() {
    constexpr std::size_t pairs = 4900;
    Random random(1);
    std::vector<Shape> shapes;
    std::vector<Body> bodies;
    shapes.reserve(2 * pairs);
    for (std::size_t i = 0; i < 2 * pairs; ++i) {
        shapes.push_back(testing::random_shape(testing::bounded_kinds[random.below(7)], random));
        bodies.push_back({&shapes.back(), testing::random_pose(random, 2), {random.in_ball() * 3.0, random.in_ball()}});
    }
    const auto report = [&](const char* name, bool (*touches)(const Body&, const Body&)) {
        std::size_t touching = 0;
        const double seconds = best_time([&] {
            touching = 0;
            for (std::size_t i = 0; i < pairs; ++i) {
                touching += touches(bodies[2 * i], bodies[2 * i + 1]) ? 1 : 0;
            }
        });
        std::printf("%-16s %6.2f µs a pair, %zu of %zu touch\n", name, 1e6 * seconds / pairs, touching, pairs);
    };
    report("overlap", [](const Body& a, const Body& b) { return overlap(a, b); });
    report("proximity", [](const Body& a, const Body& b) { return proximity(a, b).touching(); });
    report("time_of_impact", [](const Body& a, const Body& b) { return time_of_impact(a, b, 1).has_value(); });
}

/// Frames are timed in processor time, so that the worst is not just the one that another program interrupted.
void bench_refining(const CloudRecipe& recipe) {
    constexpr std::size_t budget = 40'000;
    const std::vector<Vec3> points = make_cloud(recipe);
    RefiningHull hull(points, bounding_box(points));
    std::vector<double> frames;
    while (!hull.done()) {
        const std::clock_t start = std::clock();
        refine_most_wrong(std::array{SeenHull{&hull, 1}}, budget, 0);
        frames.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(frames);
    std::printf("%s: %zu frames of %zu, median %.1f ms, worst %.1f ms, margin %.3f\n", cloud_name(recipe).c_str(),
                frames.size(), budget, frames[frames.size() / 2], frames.back(), hull.error());
}

} // namespace

void bench_collision(const Request& /*request*/) {
    bench_queries();
    bench_refining({CloudShape::ball, 5'000'000});
    bench_refining({CloudShape::sphere, 5'000'000});
}

} // namespace hullscope::bench
