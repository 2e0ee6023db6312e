#include "app/modes/collision/gjk_scene.hpp"

#include "app/modes/collision/demo.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"

namespace hullscope {
namespace {

// Both are polyhedra, so their difference is exactly the hull of their corners' differences.

HullShape box() {
    HullShape shape;
    for (int bits = 0; bits < 8; ++bits) {
        shape.vertices.push_back(Vec3(1.2, 0.6, 0.6) * (Vec3(bits & 1, (bits >> 1) & 1, bits >> 2) * 2.0 - 1.0));
    }
    return shape;
}

HullShape tetrahedron() {
    return {{{1, 0.7, 0.7}, {1, -0.7, -0.7}, {-1, 0.7, -0.7}, {-1, -0.7, 0.7}}};
}

HullShape difference_of(const Arrangement& arrangement) {
    const HullShape a = box();
    const HullShape b = tetrahedron();
    HullShape difference;
    for (const Vec3& on_a : a.vertices) {
        for (const Vec3& on_b : b.vertices) {
            difference.vertices.push_back(arrangement[1].pose().to_world(on_b) - arrangement[0].pose().to_world(on_a));
        }
    }
    return difference;
}

} // namespace

Arrangement arrangement_from(std::span<const double> numbers) {
    if (numbers.size() != 12) {
        throw Error("--poses takes 12 numbers for --demo gjk: the position and the turn of A, and then of B");
    }
    const auto at = [&](std::size_t i) { return Vec3(numbers[i], numbers[i + 1], numbers[i + 2]); };
    return {{{at(0), at(3)}, {at(6), at(9)}}};
}

Arrangement random_arrangement(Random& random) {
    const auto turn = [&] { return to_hundredths(random.in_ball() * glm::pi<double>()); };
    while (true) {
        const Vec3 way = random.on_sphere();
        const Arrangement arrangement{{{Vec3(0), turn()}, {to_hundredths(way * random.uniform(1, 2.2)), turn()}}};
        if (GjkScene(arrangement).run.steps.size() >= 3) {
            return arrangement;
        }
    }
}

GjkScene::GjkScene(const Arrangement& placed)
    : arrangement(placed), bodies{DressedShape(Shape(box())), DressedShape(Shape(tetrahedron()))},
      difference(Shape(difference_of(placed))),
      run(record_gjk({&bodies[0].shape, placed[0].pose()}, {&bodies[1].shape, placed[1].pose()})) {}

std::string corner_name(Index found_in) {
    constexpr std::array subscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    std::string name = "w";
    for (const char digit : std::to_string(found_in + 1)) {
        name += subscripts[digit - '0'];
    }
    return name;
}

} // namespace hullscope
