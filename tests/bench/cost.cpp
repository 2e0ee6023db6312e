#include "tests/bench/cost.hpp"

#include "engine/core/paths.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace hullscope::bench {

using namespace testing;

Cost cost_of(const Words& command, int runs, const Words& launcher) {
    const TempFolder folder;
    Words timed = launcher;
    timed.insert(timed.end(), {"/usr/bin/time", "-f", "%e %M %U %S", "-o", to_utf8(folder.path() / "cost")});
    timed.insert(timed.end(), command.begin(), command.end());
    Cost cost;
    for (int run = 0; run < runs; ++run) {
        const Finished finished = Process(timed).wait();
        if (finished.status != 0) {
            throw std::runtime_error(command.front() + " failed: " + finished.err);
        }
        std::array<double, 4> figures{};
        std::istringstream text(contents_of(folder.path() / "cost"));
        std::ranges::for_each(figures, [&](double& figure) { text >> figure; });
        const auto [seconds, kilobytes, user, system] = figures;
        cost = {std::min(cost.seconds, seconds), kilobytes / 1024, finished.out + finished.err, user + system};
        cost.output.resize(launcher.empty() ? finished.out.size() : cost.output.size());
    }
    return cost;
}

} // namespace hullscope::bench
