// Prints, to the last bit, what no command does: the generated inputs, numbers read from text, and the steps of the
// Plane, Collision and Decompose tabs. `check` compares what the three builds print.
#include "engine/collision/gjk_steps.hpp"
#include "engine/collision/sweep_steps.hpp"
#include "engine/core/from_chars.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/decompose/decompose.hpp"
#include "engine/hull/planar.hpp"
#include "engine/mesh/clouds.hpp"
#include "engine/mesh/samples.hpp"
#include "engine/shapes/rotation.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace hullscope {

#ifdef __EMSCRIPTEN__ // where the engine leaves these to the program
void parallel_for(std::size_t count, LoopBody body) {
    for (std::size_t index = 0; index < count; ++index) {
        body(index);
    }
}

void parallel_jobs(std::size_t count, LoopBody job) {
    parallel_for(count, job);
}
#endif

namespace {

/// Any one changed bit changes it.
std::uint64_t digest(std::span<const Vec3> points) {
    std::uint64_t sum = 0;
    for (const Vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            sum = Random(sum ^ std::bit_cast<std::uint64_t>(point[axis])).bits();
        }
    }
    return sum;
}

void print_inputs() {
    for (const CloudKind& kind : cloud_kinds()) {
        fmt::print("cloud {} {:x}\n", kind.name, digest(make_cloud({kind.shape, 20'000, 7})));
    }
    for (const MeshSample& sample : mesh_samples()) {
        fmt::print("sample {} {:x}\n", sample.name, digest(sample.make().positions));
    }
}

void print_numbers() {
    const auto print = [](std::string_view text, std::from_chars_result (*read)(std::string_view, double&)) {
        double value = 7;
        const auto [end, error] = read(text, value);
        fmt::print("number '{}' {} {} {} {}\n", text, value, end - text.data(), error == std::errc::invalid_argument,
                   error == std::errc::result_out_of_range);
    };
    for (const char* text : {"0.1",
                             "-0",
                             "+1",
                             " 1",
                             "",
                             ".",
                             "1.e",
                             ".5e+1x",
                             "1e999",
                             "-1e999",
                             "1e-999",
                             "0e999",
                             "4.9e-324",
                             "2e-324",
                             "1.7976931348623159e308",
                             "9007199254740993.00000000000000000001",
                             "inf",
                             "-Infinity",
                             "nan",
                             "nan(1)",
                             "0x10"}) {
        print(text, from_chars);
    }
    for (const char* text :
         {"1.8p3", "ep0", "1p", "p1", "1p1024", "1p-1074", "1p-1080", "0p9999", "1.00000000000018p0"}) {
        print(text, from_hex_chars);
    }
}

void print_plane(const CloudKind& kind) {
    std::vector<Vec2> points;
    for (const Vec3& point : make_cloud({kind.shape, 200, 1})) {
        points.emplace_back(point);
    }
    using enum PlanarAlgorithm;
    for (const PlanarAlgorithm algorithm : {quickhull, graham_scan, gift_wrapping, chan}) {
        const PlanarRun run = planar_hull(points, algorithm);
        for (const PlanarStep& step : run.steps) {
            fmt::print("plane {} {}: {} {} {} {}\n", kind.name, static_cast<int>(algorithm), step.point, step.chain,
                       step.dropped, step.tests);
        }
        for (const ChanRound& round : run.rounds) {
            fmt::print("plane {} groups {}\n", kind.name, round.groups);
        }
    }
}

/// Boxes on a grid, so that many start at the same place.
void print_sweep() {
    std::vector<Aabb> boxes;
    for (const Vec3& point : make_cloud({CloudShape::grid, 125, 1})) {
        boxes.push_back({point, point + 0.3});
    }
    for (const SweepStep& step : record_sweep(boxes, 0)) {
        fmt::print("sweep {} {} {}\n", step.box, step.dropped, step.tests.size());
    }
}

void print_gjk() {
    const std::array shapes{Shape(BoxShape{{0.5, 0.4, 0.3}}), Shape(SphereShape{0.5}),
                            Shape(CylinderShape{0.4, 0.6}),   Shape(ConeShape{0.5, 0.6}, 0.04),
                            Shape(CapsuleShape{0.3, 0.5}),    Shape(HullShape{make_cloud({})})};
    Random random(1);
    const auto placed = [&](const Shape& shape) {
        return Body{&shape, {random.in_ball(), rotation_by(0.7, random.on_sphere())}};
    };
    for (std::size_t pair = 0; pair < 360; ++pair) {
        const std::array bodies{placed(shapes.at(pair % 6)), placed(shapes.at(pair / 6 % 6))};
        for (const GjkStep& step : record_gjk(bodies[0], bodies[1]).steps) {
            fmt::print("gjk {}: {} {:x}\n", pair, static_cast<int>(step.outcome),
                       digest(std::array{step.direction, step.on_a, step.on_b}));
        }
    }
}

void print_decomposition(std::string_view sample) {
    const Decomposition run = decompose(std::array{weld(make_sample(sample))}, {.max_hulls = 6});
    for (const DecompositionStep& step : run.steps) {
        fmt::print("decompose {}: {} {} {} {:x}", sample, step.removed, step.made, step.plane.offset,
                   digest(std::array{step.plane.normal}));
        for (const Index hull : step.alive) {
            fmt::print(" {:x}", digest(run.hulls[hull].vertices));
        }
        fmt::print("\n");
    }
}

} // namespace
} // namespace hullscope

int main() try {
    using namespace hullscope;
    print_inputs();
    print_numbers();
    std::ranges::for_each(cloud_kinds(), print_plane);
    print_sweep();
    print_gjk();
    for (const char* sample : {"Picture frame", "Torus", "Open vase", "Village well"}) {
        print_decomposition(sample);
    }
    return 0;
} catch (...) {
    return 1;
}
