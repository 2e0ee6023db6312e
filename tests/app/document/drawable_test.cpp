#include "app/document/drawable.hpp"
#include "engine/mesh/generate.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace hullscope;

namespace {

Drawable drawable_of(Soup soup) {
    Mesh mesh = weld(std::move(soup));
    const Sphere bounds = smallest_enclosing_sphere(mesh.positions);
    return make_drawable(std::move(mesh), bounds);
}

/// In degrees, against `expected(position, normal of the face)`.
double worst_error(const Drawable& drawable, const std::function<Vec3(const Vec3&, const Vec3&)>& expected) {
    double least = 1;
    for (Index triangle = 0; triangle < drawable.mesh.triangles.size(); ++triangle) {
        const std::array<Vec3, 3> at = drawable.mesh.corners(triangle);
        const Vec3 face = normalize(cross(at[1] - at[0], at[2] - at[0]));
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 normal(drawable.normals(triangle)[i]);
            REQUIRE(length(normal) > 125);
            least = std::min(least, dot(normalize(normal), normalize(expected(at[i], face))));
        }
    }
    return std::acos(least) * 57.3;
}

Vec3 flat(const Vec3& /*position*/, const Vec3& face) {
    return face;
}

} // namespace

TEST_CASE("with no normals in the file, a cube and an icosahedron stay flat at any size and place") {
    for (const double size : {1e-30, 1.0, 1e30}) {
        CHECK(worst_error(drawable_of(make_box(Vec3(1e6 * size), Vec3((1e6 + 1) * size))), flat) < 1);
        CHECK(worst_error(drawable_of(make_sphere(size, 0)), flat) < 1);
    }
}

TEST_CASE("with no normals in the file, a ball is round and a can has a round wall and flat ends") {
    CHECK(worst_error(drawable_of(make_sphere(1, 2)), [](const Vec3& position, const Vec3&) { return position; }) <
          1.5);
    const std::vector<Vec2> can{{0, 0}, {1, 0}, {1, 3}, {0, 3}};
    CHECK(worst_error(drawable_of(make_lathe(can, 12)), [](const Vec3& position, const Vec3& face) {
              return std::abs(face.y) > 0.5 ? face : Vec3(position.x, 0, position.z);
          }) < 1);
}

TEST_CASE("the file's normals are kept, and only missing ones are made up") {
    const glm::vec3 slanted{0.6F, 0, 0.8F};
    Soup soup{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .triangles = {{0, 1, 2}}};
    soup.appearance.normals = {{slanted, slanted, slanted}};
    CHECK(drawable_of(soup).smoothed.empty());
    soup.appearance.normals[0][2] = glm::vec3(0);
    const PackedNormals normals = drawable_of(soup).normals(0);
    CHECK(normals[0] == PackedNormal(76, 0, 102));
    CHECK(normals[2] == PackedNormal(0, 0, 127));
}

TEST_CASE("a large mesh's draft has the same parts, in their colours") {
    Soup soup;
    soup.materials = {{.base_color = {1, 0, 0, 1}}, {.base_color = {0, 0, 1, 1}}};
    append(soup, translated(make_torus(1, 0.3, 200, 100), {-2, 0, 0}), "left", 0);
    append(soup, translated(make_torus(1, 0.3, 200, 100), {2, 0, 0}), "right", 1);
    const Drawable drawable = drawable_of(soup);
    REQUIRE(drawable.draft);
    const Mesh& draft = drawable.draft->mesh;
    CHECK(draft.triangles.size() <= 25'000);
    REQUIRE(draft.parts.size() == 2);
    CHECK(draft.parts[0].triangle_count + draft.parts[1].triangle_count == draft.triangles.size());
    for (Index triangle = 0; triangle < draft.triangles.size(); ++triangle) {
        const bool left = triangle < draft.parts[1].first_triangle;
        REQUIRE((draft.corners(triangle)[0].x < 0) == left);
        REQUIRE(draft.appearance.colors[triangle][0].r == (left ? 255 : 0));
    }
}
