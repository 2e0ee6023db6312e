#include "engine/mesh/clouds.hpp"

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

#include <bit>

namespace hullscope {
namespace {

constexpr std::array<CloudKind, 10> kinds{{
    {CloudShape::ball, "ball", "Ball", "", ""},
    {CloudShape::cube, "cube", "Cube", "in a cube", ""},
    {CloudShape::gauss, "gauss", "Gaussian", "in a Gaussian cloud", ""},
    {CloudShape::sphere, "sphere", "All on a sphere", "on a sphere",
     "No point is ever discarded, so each one costs a step: the worst case."},
    {CloudShape::grid, "grid", "Grid", "in a grid",
     "Many points lie exactly in a face's plane, where the test's answer is zero."},
    {CloudShape::rotated_grid, "rotated-grid", "Rotated grid", "in a rotated grid",
     "Rounding leaves coplanar points a hair in front of or behind their face."},
    {CloudShape::near_coplanar, "near-coplanar", "Near-coplanar", "almost in a plane",
     "The cloud is a billionth as thick as it is wide, thinner than float32 can tell."},
    {CloudShape::duplicates, "duplicates", "Duplicates", "with duplicates",
     "A copy of a vertex lies on all its faces. Taken as an eye, it makes faces of no area."},
    {CloudShape::needle, "needle", "Needle", "in a needle",
     "Every face is a sliver, and a sliver's normal is mostly rounding error."},
    {CloudShape::far, "far", "Far from the origin", "far from the origin",
     "A million metres out, as in map coordinates, float32 has steps of 6 cm."},
}};

/// A random rotation, as its three axes.
struct Frame {
    Vec3 x;
    Vec3 y;
    Vec3 z;

    explicit Frame(Random& random)
        : x(random.on_sphere()), y(normalize(cross(x, random.on_sphere()))), z(cross(x, y)) {}

    [[nodiscard]] Vec3 turn(const Vec3& point) const { return x * point.x + y * point.y + z * point.z; }
};

Vec3 grid_point(std::size_t index, std::size_t side) {
    const std::size_t row = index / side;
    const std::size_t layer = row / side;
    // The spacing is a power of two, so that the points lie exactly on their planes.
    const double spacing = 1 / static_cast<double>(std::bit_floor(side));
    return (Vec3(index % side, layer, row % side) - static_cast<double>(side - 1) / 2) * spacing;
}

} // namespace

std::span<const CloudKind> cloud_kinds() {
    return kinds;
}

std::vector<Vec3> make_cloud(const CloudRecipe& recipe, Progress* progress) {
    Random random(recipe.seed);
    const Frame frame(random);
    std::size_t side = 1;
    while (side * side * side < recipe.count) {
        ++side;
    }
    std::vector<Vec3> points;
    const auto next_point = [&]() -> Vec3 {
        switch (recipe.shape) {
        case CloudShape::ball:
            break;
        case CloudShape::cube:
            return random.in_cube();
        case CloudShape::gauss:
            return Vec3{random.gauss(), random.gauss(), random.gauss()} * 0.4;
        case CloudShape::sphere:
            return random.on_sphere();
        case CloudShape::grid:
            return grid_point(points.size(), side);
        case CloudShape::rotated_grid:
            return frame.turn(grid_point(points.size(), side));
        case CloudShape::near_coplanar:
            return frame.turn(random.in_ball() * Vec3(1, 1, 1e-9));
        case CloudShape::duplicates:
            return points.size() > recipe.count / 4 ? points[random.below(points.size())] : random.in_ball();
        case CloudShape::needle:
            return frame.turn(random.in_ball() * Vec3(1, 1e-6, 1e-6));
        case CloudShape::far:
            return random.in_ball() + 1e6;
        }
        return random.in_ball();
    };
    points.reserve(recipe.count);
    while (points.size() < recipe.count) {
        if (points.size() % 4096 == 0) {
            report_progress(progress, "Making points",
                            static_cast<double>(points.size()) / static_cast<double>(recipe.count));
        }
        points.push_back(next_point());
    }
    return points;
}

std::string cloud_name(const CloudRecipe& recipe) {
    const std::string_view phrase = kinds[static_cast<std::size_t>(recipe.shape)].phrase;
    return phrase.empty() ? counted(recipe.count, "random point")
                          : counted(recipe.count, "point") + " " + std::string(phrase);
}

} // namespace hullscope
