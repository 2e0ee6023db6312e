#include "engine/core/random.hpp"
#include "tests/app/window/desktop.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

void survive(const char* cases, std::uint64_t seed, int actions) {
    // Exports are saved beside the open file, so the cases are copied.
    const TempFolder folder;
    std::filesystem::copy(data_file(cases), folder.path() / "cases");
    folder.write("cases/yard.obj", yard_obj());
    std::vector<std::filesystem::path> files{folder.path() / "cases", folder.path() / "missing.obj"};
    files.insert(files.end(), std::filesystem::directory_iterator(folder.path() / "cases"), {});
    std::ranges::sort(files);
    const Words keys{"u",  "u",    "u",         "shift+u", "Right",  "Right",  "Left",   "space",
                     "Up", "Down", "End",       "r",       "d",      "f",      "c",      "i",
                     "p",  "z",    "n",         "Next",    "Prior",  "a",      "ctrl+c", "m",
                     "m",  "t",    "l",         "h",       "Escape", "Escape", "F12",    "Return",
                     "3",  "0",    "BackSpace", "Tab",     "ctrl+z", "ctrl+y", "ctrl+s"};

    Desktop desktop;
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

} // namespace

TEST_CASE("the window survives random keys and clicks and drops") {
    survive("cases", 1, 300);
    survive("objects", 3, 150);
}

TEST_CASE("the window survives a long run of them" * doctest::skip()) {
    survive("cases", 2, 3000);
    survive("objects", 4, 1500);
}
