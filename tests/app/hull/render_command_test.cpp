#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/doorway.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <stb_image.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

struct Decoded {
    int width = 0;
    int height = 0;
    int frames = 1;
    std::vector<Color> pixels; ///< One frame after another.

    [[nodiscard]] std::ptrdiff_t count(Color color, int frame = 0) const {
        const auto first = pixels.begin() + frame * width * height;
        return std::count(first, first + width * height, color);
    }
};

Decoded rendered(const std::string& name, Words arguments) {
    const TempFolder folder;
    arguments.insert(arguments.begin(), {"render", "-o", to_utf8(folder.path() / name)});
    const Finished finished = run_hullscope(arguments);
    REQUIRE_MESSAGE(finished.status == 0, finished.err);
    const std::string file = contents_of(folder.path() / name);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto size = static_cast<int>(file.size());
    Decoded image;
    int channels = 0;
    stbi_uc* rgba =
        name.ends_with(".gif")
            ? stbi_load_gif_from_memory(bytes, size, nullptr, &image.width, &image.height, &image.frames, &channels, 4)
            : stbi_load_from_memory(bytes, size, &image.width, &image.height, &channels, 4);
    for (int i = 0; rgba != nullptr && i < image.width * image.height * image.frames; ++i) {
        image.pixels.push_back({rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2]});
    }
    stbi_image_free(rgba);
    return image;
}

} // namespace

TEST_CASE("render draws any step as a PNG with no display") {
    const Palette& colors = palette_of(Theme::light);
    const Decoded bare = rendered("a.png", {"--steps", "0", "--size", "800x600", "--theme", "light"});
    const Decoded later = rendered("a.png", {"--steps", "5", "--size", "800x600", "--theme", "light"});
    CHECK(later.width == 800);
    CHECK(later.height == 600);
    CHECK(bare.count(colors.yellow) == 0);
    CHECK(later.count(colors.yellow) > 500);
    CHECK(later.count(colors.backdrop) > 200'000);
}

TEST_CASE("render draws a run as a GIF with a frame for each step or phase") {
    const Words cloud{"--points", "8", "--shape", "sphere", "--size", "480x360"};
    const Decoded steps = rendered("a.gif", cloud);
    CHECK(steps.frames == 6);
    CHECK(steps.count(palette_of(Theme::dark).backdrop, 5) > 50'000);
    Words by_phase = cloud;
    by_phase.insert(by_phase.end(), {"--every-phase", "--steps", "2"});
    CHECK(rendered("a.gif", by_phase).frames == 13);
}

TEST_CASE("render refuses what it cannot draw") {
    CHECK(run_hullscope({"render"}).status == 2);
    CHECK(run_hullscope({"render", "-o", "a.jpg"}).status == 2);
    CHECK(run_hullscope({"render", "-o", "a.png", "--size", "0x0"}).status == 2);
    CHECK(run_hullscope({"render", "-o", "a.png", "--camera", "30"}).status == 2);
    const Finished layer = run_hullscope({"render", "-o", "a.png", "--show", "wirefame"});
    CHECK(layer.status == 2);
    CHECK(layer.err.find("wireframe") != std::string::npos);
    const Finished missing = run_hullscope({"render", "missing.obj", "-o", "a.png"});
    CHECK(missing.status == 1);
    CHECK(missing.err.find("missing.obj") != std::string::npos);
}

TEST_CASE("a still of the decompose mode shows the fewest hulls that fit, which leave a doorway open") {
    const TempFolder folder;
    const auto still = [file = to_utf8(folder.write("doorway.obj", doorway_obj))](Words words) {
        words.insert(words.end(), {file, "--mode", "decompose", "--camera", "0,0", "--hide", "plot"});
        const Decoded image = rendered("a.png", words);
        return image.pixels.at(image.width * (image.height * 6 / 10) + image.width / 2 + 20);
    };
    const Color backdrop = palette_of(Theme::dark).backdrop;
    CHECK(still({}) == backdrop);
    CHECK(still({"--step", "0"}) != backdrop);
    CHECK(still({"--step", "all"}) != backdrop);
}
