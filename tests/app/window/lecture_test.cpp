#include "app/view/palette.hpp"
#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"

#include <doctest/doctest.h>
#include <stb_image.h>

#include <iterator>
#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Palette& colors() {
    return palette_of(Theme::dark);
}

Screenshot read_png(const std::filesystem::path& file) {
    Screenshot image;
    int height = 0;
    int channels = 0;
    stbi_uc* rgb = stbi_load(to_utf8(file).c_str(), &image.width, &height, &channels, 3);
    for (int i = 0; rgb != nullptr && i < image.width * height; ++i) {
        image.pixels.push_back({rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]});
    }
    stbi_image_free(rgb);
    return image;
}

Screenshot saved_picture(Desktop& desktop, const char* name) {
    desktop.keys({"F12"});
    REQUIRE(eventually([&] { return exists(desktop.program().working_folder() / name); }));
    REQUIRE(desktop.interface().at_rest);
    return read_png(desktop.program().working_folder() / name);
}

/// Of two pictures of one size.
double share_that_differs(const Screenshot& a, const Screenshot& b) {
    REQUIRE(a.pixels.size() == b.pixels.size());
    std::size_t differing = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        differing += std::abs(a.pixels[i].g - b.pixels[i].g) > 40 ? 1 : 0;
    }
    return static_cast<double>(differing) / static_cast<double>(a.pixels.size());
}

} // namespace

TEST_CASE("Tab hides the panel and F11 fills the screen") {
    const Desktop desktop;
    desktop.resize({1024, 768});
    const auto bar_end = [&] { return desktop.area_of("timeline").x + desktop.area_of("timeline").width; };
    CHECK(bar_end() < 664);
    desktop.keys({"Tab"});
    CHECK(!desktop.shows("LOD Group"));
    CHECK(bar_end() > 800);
    desktop.keys({"F11"});
    CHECK(eventually([&] { return bar_end() > 1200; }));
    desktop.keys({"F11", "Tab"});
    CHECK(eventually([&] { return bar_end() < 664; }));
    CHECK(desktop.shows("LOD Group"));
}

TEST_CASE("in a small window a card does not cover the hull") {
    for (const glm::ivec2 size : {glm::ivec2(1280, 720), glm::ivec2(1024, 768)}) {
        const Desktop desktop({"--points", "60", "--shape", "sphere", "--step", "57", "--text", "large"});
        desktop.resize(size);
        const Rectangle above_legend{0, 100, size.x - 480, size.y - 300};
        desktop.click_at(desktop.settled(above_legend).find(colors().vermilion) + above_legend.corner());
        const Rectangle card = desktop.area_of("selection");
        // A hull that went on under the card would reach its left or its upper edge.
        for (const Rectangle& beside :
             {Rectangle{card.x - 6, card.y, 5, card.height}, Rectangle{card.x, card.y - 6, card.width, 5}}) {
            const Screenshot strip = desktop.settled(beside);
            CHECK(std::ranges::none_of(strip.pixels, [](Color pixel) { return pixel.b > pixel.r + 40; }));
        }
    }
}

TEST_CASE("render draws the saved picture from the copied command line") {
    Desktop desktop({"--step", "5", "--show", "box"});
    REQUIRE(desktop.interface().at_rest); // the camera has turned to the step
    desktop.drag({500, 400}, {620, 440});
    desktop.click_at({300, 300}, 4);
    desktop.keys({"i", "p"});
    desktop.click("Layers");
    desktop.click("Grid");
    const Screenshot saved = saved_picture(desktop, "hullscope-step-5.png");
    desktop.keys({"ctrl+c"});
    REQUIRE(desktop.interface().at_rest);
    const std::string line = desktop.clipboard();
    CHECK(line.ends_with("--projection orthographic --labels --show box --hide grid"));

    const TempFolder folder;
    std::istringstream stream(line);
    Words words{std::istream_iterator<std::string>(stream), {}};
    words.front() = "render";
    words.insert(words.end(), {"--size", "1080x828", "-o", to_utf8(folder.path() / "a.png")});
    REQUIRE(run_hullscope(words).status == 0);
    CHECK(share_that_differs(saved, read_png(folder.path() / "a.png")) < 0.002); // the angles are rounded
}

TEST_CASE("a saved picture has the cards about it and no prompt") {
    Desktop desktop({"--algorithm", "graham"});
    Rectangle prompt{};
    for (const Interface::Item& item : desktop.interface().items) {
        prompt = item.name.starts_with("Press U") ? item.area : prompt;
    }
    REQUIRE(prompt.width > 0);
    const Screenshot bare = saved_picture(desktop, "hullscope-step-0.png");
    const auto row = bare.pixels.begin() + std::ptrdiff_t{prompt.center().y} * bare.width;
    CHECK(std::all_of(row, row + bare.width, [](Color pixel) { return pixel == colors().backdrop; }));

    desktop.keys({"u", "u"});
    const Rectangle card = desktop.interface().find("stack", "card").area;
    const Screenshot shown = desktop.settled(card);
    const Screenshot saved = saved_picture(desktop, "hullscope-step-2.png");
    Screenshot part{card.width, {}};
    for (int y = card.y; y < card.y + card.height; ++y) {
        const auto first = saved.pixels.begin() + std::ptrdiff_t{y} * saved.width + card.x;
        part.pixels.insert(part.pixels.end(), first, first + card.width);
    }
    CHECK(part == shown);
}
