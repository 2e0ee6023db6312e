// The real window under Xvfb, which draws with Mesa's software renderer.

#include "engine/core/paths.hpp"
#include "tests/app/window/desktop.hpp"
#include "tests/bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace hullscope::bench {
namespace {

using namespace testing;
using namespace std::chrono_literals;

constexpr Rectangle caption{20, 20, 500, 30};
constexpr Rectangle strip{200, 470, 700, 4};

/// From starting xdotool to a new caption on the screen.
double answer_time(const Desktop& desktop, const std::string& key) {
    const Screenshot before = desktop.screenshot(caption);
    const double start = now();
    desktop.keys({key}, 0);
    while (desktop.screenshot(caption) == before && now() - start < 10) {
        std::this_thread::sleep_for(2ms);
    }
    return now() - start;
}

double orbit_frames_per_second(const Desktop& desktop) {
    Words drag{"xdotool", "mousemove", "100", "400", "mousedown", "1"};
    for (int x = 110; x < 900; x += 3) {
        drag.insert(drag.end(), {"mousemove", std::to_string(x), "400", "sleep", "0.008"});
    }
    drag.insert(drag.end(), {"mouseup", "1", "mousemove", "1070", "5"});
    const double start = now();
    std::future<void> dragging = std::async(std::launch::async, [&] { desktop.run(drag); });
    Screenshot last = desktop.screenshot(strip);
    int frames = 0;
    while (dragging.wait_for(4ms) != std::future_status::ready) {
        const Screenshot next = desktop.screenshot(strip);
        frames += std::exchange(last, next) != next ? 1 : 0;
    }
    return frames / (now() - start);
}

void bench_input(const std::string& name, const Words& arguments) {
    double start = 0;
    const Desktop desktop(arguments, {}, [&](Desktop&) { start = now(); });
    const double loaded = now() - start;
    const Screenshot first = desktop.settled();
    double slowest = 0;
    for (const char* key : {"u", "u", "u", "Right", "End", "shift+u", "shift+u", "r", "End"}) {
        slowest = std::max(slowest, answer_time(desktop, key));
        std::this_thread::sleep_for(450ms); // into the drawing of the full picture
    }
    const double frames = orbit_frames_per_second(desktop);
    start = now();
    require_agreement(desktop.settled() != first, "the picture did not change");
    fmt::print("| {} | {:.2f} s | {:.0f} ms | {:.0f} | {:.1f} s |\n", name, loaded, 1000 * slowest, frames,
               now() - start);
}

} // namespace

void bench_window(const Request& /*request*/) {
    const TempFolder folder;
    write_mesh(folder.path() / "torus.ply", bumpy_torus(2'000'000));
    fmt::print("\n| Window, 1440×900 | Start to input shown | Slowest answer to a key | Frames a second, orbiting | "
               "Full detail |\n|---|--:|--:|--:|--:|\n");
    bench_input("100 points", {});
    bench_input("100,000 points on a sphere", {"--points", "100000", "--shape", "sphere"});
    bench_input("2M triangles", {to_utf8(folder.path() / "torus.ply")});
    bench_input("10M points", {"--points", "10000000"});
}

} // namespace hullscope::bench
