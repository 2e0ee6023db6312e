#include "engine/core/paths.hpp"
#include "engine/core/random.hpp"
#include "tests/app/broken_cube.hpp"
#include "tests/app/window/desktop.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

void survive(const Words& arguments, std::span<const std::filesystem::path> files, std::uint64_t seed, int actions) {
    const Words keys{"u",  "u",    "u",         "shift+u", "Right",  "Right",  "Left",   "space",
                     "Up", "Down", "End",       "r",       "d",      "f",      "c",      "i",
                     "p",  "z",    "n",         "Next",    "Prior",  "a",      "ctrl+c", "m",
                     "m",  "t",    "l",         "h",       "Escape", "Escape", "F12",    "Return",
                     "3",  "0",    "BackSpace", "Tab",     "ctrl+z", "ctrl+y", "ctrl+s", "x"};

    Desktop desktop(arguments);
    Random random(seed);
    const auto anywhere = [&] { return glm::ivec2{random.below(1440), random.below(900)}; };
    const auto in_panel = [&] { return glm::ivec2{1100 + random.below(320), 180 + random.below(720)}; };
    for (int action = 0; action < actions; ++action) {
        CAPTURE(action);
        const Index kind = random.below(20);
        if (kind < 9) {
            desktop.keys({keys[random.below(keys.size())]});
        } else if (kind < 14) {
            desktop.click_at(in_panel(), kind < 13 ? 1 : 4 + static_cast<int>(random.below(2)));
        } else if (kind < 17) {
            desktop.click_at(anywhere(), std::array{1, 1, 3, 4, 5}[random.below(5)]);
        } else if (kind < 18) {
            const glm::ivec2 from = anywhere();
            desktop.drag(from, anywhere());
        } else {
            desktop.drop({files[random.below(files.size())]});
        }
        if (!desktop.program().running()) {
            FAIL(desktop.program().wait().err);
        }
    }
    desktop.click_at({700, 5}); // out of any text field
    CHECK(eventually([&] {
        desktop.keys({"Escape", "ctrl+q"}, 200);
        return !desktop.program().running();
    }));
    const Finished finished = desktop.program().wait();
    CHECK_MESSAGE(finished.status == 0, finished.err);
}

void survive_with_cases(const char* cases, std::uint64_t seed, int actions) {
    // Exports are saved beside the open file, so the cases are copied.
    const TempFolder folder;
    std::filesystem::copy(data_file(cases), folder.path() / "cases");
    folder.write("cases/yard.obj", yard_obj());
    std::vector<std::filesystem::path> files{folder.path() / "cases", folder.path() / "missing.obj"};
    files.insert(files.end(), std::filesystem::directory_iterator(folder.path() / "cases"), {});
    std::ranges::sort(files);
    survive({}, files, seed, actions);
}

void survive_while_debugging(std::uint64_t seed, int actions) {
    const TempFolder folder;
    const std::array files{folder.write("points.xyz", cube_and_spike), folder.write("cube.obj", cube_obj),
                           folder.write("steps.jsonl", log_that_keeps_a_face)};
    survive({to_utf8(files[0]), "--check", to_utf8(files[1]), "--replay", to_utf8(files[2])}, files, seed, actions);
}

} // namespace

TEST_CASE("the window survives random keys and clicks and drops") {
    survive_with_cases("cases", 1, 300);
    survive_with_cases("objects", 3, 150);
    survive_while_debugging(5, 100);
}

TEST_CASE("the window survives a long run of them" * doctest::skip()) {
    survive_with_cases("cases", 2, 3000);
    survive_with_cases("objects", 4, 1500);
    for (std::uint64_t seed = 6; seed < 11; ++seed) { // a new cloud soon ends each
        survive_while_debugging(seed, 90);
    }
}
