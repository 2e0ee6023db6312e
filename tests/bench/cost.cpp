#include "tests/bench/cost.hpp"

#include "engine/core/paths.hpp"

namespace hullscope::bench {

using namespace testing;

Cost cost_of(const Words& command, int runs, const Words& launcher) {
    const TempFolder folder;
    Words timed = launcher;
    timed.insert(timed.end(), {"/usr/bin/time", "-f", "%e %M", "-o", to_utf8(folder.path() / "cost")});
    timed.insert(timed.end(), command.begin(), command.end());
    Cost cost;
    for (int run = 0; run < runs; ++run) {
        const Finished finished = Process(timed).wait();
        if (finished.status != 0) {
            throw std::runtime_error(command.front() + " failed: " + finished.err);
        }
        const std::string figures = contents_of(folder.path() / "cost");
        cost = {std::min(cost.seconds, std::stod(figures)), std::stod(figures.substr(figures.find(' '))) / 1024,
                finished.out + finished.err};
        cost.output.resize(launcher.empty() ? finished.out.size() : cost.output.size());
    }
    return cost;
}

} // namespace hullscope::bench
