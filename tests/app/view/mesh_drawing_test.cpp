// What the renderer makes of meshes, read from single pixels.

#include "app/platform/platform.hpp"
#include "app/render/scene_renderer.hpp"
#include "engine/mesh/generate.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace hullscope;

namespace {

/// Looks down the z axis, without perspective, at the square from −1 to 1.
struct Studio {
    static constexpr int size = 200;

    OffscreenContext context{load_gl};
    SceneRenderer renderer;
    Image image;

    void draw(std::vector<ShownMesh> meshes, Detail detail = Detail::full) {
        View view{.stage = {Vec3(0), 1}, .size = Vec2(size)};
        view.eye_to_clip[2][2] = -0.5;
        renderer.show({.backdrop = Color::hex(0), .meshes = std::move(meshes)}, view, Pixels(size));
        if (detail == Detail::full) {
            renderer.refine(HUGE_VAL);
        }
        image = read_pixels(renderer.picture().framebuffer(), {0, 0}, Pixels(size));
    }

    [[nodiscard]] glm::ivec3 at(double x, double y) const {
        const auto column = static_cast<std::size_t>((1 + x) / 2 * size);
        const auto row = static_cast<std::size_t>((1 - y) / 2 * size);
        const std::uint8_t* pixel = &image.rgba[4 * (row * size + column)];
        return {pixel[0], pixel[1], pixel[2]};
    }
};

const glm::ivec3 black{0};

SharedDrawable drawable_of(Soup soup) {
    return std::make_shared<const Drawable>(make_drawable(weld(std::move(soup)), {Vec3(0), 2}));
}

/// It faces the viewer, and its diagonal rises to the right.
Soup square(double half, const Vec3& center = Vec3(0)) {
    return translated({.positions = {{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}},
                       .triangles = {{0, 1, 2}, {0, 2, 3}}},
                      center);
}

Soup painted(const Soup& piece, const Material& material) {
    Soup soup{.materials = {material}};
    append(soup, piece, "", 0);
    return soup;
}

const Material red{.base_color = {1, 0, 0, 1}};
const Material blue{.base_color = {0, 0, 1, 1}};

std::shared_ptr<const std::vector<bool>> mask(std::vector<bool> hidden) {
    return std::make_shared<const std::vector<bool>>(std::move(hidden));
}

} // namespace

TEST_CASE_FIXTURE(Studio, "a finish decides whether a mesh hides what is behind it, in any order") {
    const ShownMesh behind{drawable_of(painted(square(0.5, {0, 0, -0.5}), red))};
    const SharedDrawable front = drawable_of(painted(square(0.9), blue));
    for (const Finish finish : {Finish::solid, Finish::translucent, Finish::muted, Finish::collision}) {
        CAPTURE(finish);
        draw({{front, finish}, behind});
        const Image first = image;
        CHECK(at(0.7, 0) != black);
        CHECK((at(0.2, 0).r > at(0.7, 0).r + 100) == (finish != Finish::solid));
        draw({behind, {front, finish}});
        CHECK(image.rgba == first.rgba);
    }
    draw({{front}});
    const int solid = at(0.2, 0).b;
    draw({{front, Finish::muted}});
    CHECK(at(0.2, 0).b < solid / 2);
}

TEST_CASE_FIXTURE(Studio, "hidden parts are left out, of a draft too") {
    Soup soup;
    for (const double x : {-0.6, 0.0, 0.6}) {
        append(soup, translated(make_sphere(0.25, 5), {x, 0, 0}));
    }
    const SharedDrawable balls = drawable_of(soup);
    REQUIRE(balls->draft);
    for (const Detail detail : {Detail::draft, Detail::full}) {
        draw({{balls, Finish::solid, mask({false, true, false})}}, detail);
        CHECK(at(-0.6, 0) != black);
        CHECK(at(0, 0) == black);
        CHECK(at(0.6, 0) != black);
        draw({{balls, Finish::solid, mask({true, false, false})}}, detail);
        CHECK(at(-0.6, 0) == black);
        CHECK(at(0, 0) != black);
    }
}

TEST_CASE_FIXTURE(Studio, "only the back of a one-sided face takes the colour of back faces") {
    const auto shows_back = [&](Soup soup) {
        draw({{.drawable = drawable_of(std::move(soup)), .marks = {.back_faces = true}}});
        bool any = false;
        for (int i = -7; i <= 7; ++i) {
            REQUIRE(at(0.05 * i, 0.1) != black);
            any = any || at(0.05 * i, 0.1).b > at(0.05 * i, 0.1).g + 30;
        }
        return any;
    };
    const Soup front = rotated(square(0.9), {1, 2, 0}, 0.5);
    Soup back = front;
    back.triangles = {{2, 1, 0}, {3, 2, 0}};
    CHECK(!shows_back(front));
    CHECK(shows_back(back));
    CHECK(!shows_back(painted(back, {.two_sided = true})));

    Soup twins = back;
    twins.triangles.insert(twins.triangles.end(), front.triangles.begin(), front.triangles.end());
    CHECK(!shows_back(twins));
    Soup cut_otherwise = front;
    cut_otherwise.triangles.insert(cut_otherwise.triangles.end(), {{1, 0, 3}, {1, 3, 2}});
    CHECK(!shows_back(cut_otherwise));
}

TEST_CASE_FIXTURE(Studio, "the wireframe draws a diagonal fainter than an edge") {
    Soup soup = square(0.9);
    draw({{.drawable = drawable_of(soup), .marks = {.wireframe = true}}});
    const int edge = at(0.005, 0.005).g;
    soup.appearance.diagonals = {{false, false, true}, {true, false, false}};
    draw({{.drawable = drawable_of(soup), .marks = {.wireframe = true}}});
    const int diagonal = at(0.005, 0.005).g;
    CHECK(edge > diagonal + 40);
    CHECK(diagonal > at(0.4, 0).g + 15);
}

TEST_CASE_FIXTURE(Studio, "vertex colours, normals and cut-outs show") {
    Soup soup = square(0.9);
    const glm::u8vec4 green{0, 255, 0, 255};
    soup.appearance.colors.assign(2, {green, green, green});
    const glm::vec3 up{0, 0.8F, 0.6F};
    const glm::vec3 down{0, -0.8F, 0.6F};
    soup.appearance.normals = {{down, down, down}, {up, up, up}};
    draw({{drawable_of(soup)}});
    CHECK(at(-0.5, 0.5).g > at(-0.5, 0.5).r + 150);
    CHECK(at(-0.5, 0.5).g > at(0.5, -0.5).g + 80); // the light is above
    draw({{.drawable = drawable_of(soup), .marks = {.clay = true}}});
    CHECK(at(-0.5, 0.5).g == at(-0.5, 0.5).r);

    const auto texture = std::make_shared<const Image>(Image{2, 1, {255, 0, 0, 255, 255, 0, 0, 0}});
    Soup card = painted(square(0.9), {.texture = texture, .alpha_mode = AlphaMode::mask});
    append(card, square(0.1, {0.5, 0.7, 0.5}));
    card.uvs = {{{{0, 0}, {1, 0}, {1, 1}}}, {{{0, 0}, {1, 1}, {0, 1}}}, {}, {}};
    draw({{drawable_of(card)}});
    CHECK(at(-0.45, 0).r > at(-0.45, 0).g + 80);
    CHECK(at(0.45, 0) == black);
    CHECK(at(0.5, 0.7).g > 80);
}
