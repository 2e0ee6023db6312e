// ./run bench [hull] [check] [inspect] [loops] [window] [collision] [decompose] [--only TEXT] [FILE...]

#include "tests/bench/bench.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace hullscope::bench {

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double best_time(const std::function<void()>& work, double seconds_to_spend) {
    double best = HUGE_VAL;
    const double end = now() + seconds_to_spend;
    do {
        const double start = now();
        int runs = 0;
        for (; now() - start < 0.002 || runs == 0; ++runs) {
            work();
        }
        best = std::min(best, (now() - start) / runs);
    } while (now() < end);
    return best;
}

void require_agreement(bool agree, const std::string& what) {
    if (!agree) {
        throw std::runtime_error("the answers differ: " + what);
    }
}

} // namespace hullscope::bench

int main(int argc, char** argv) try {
    using namespace hullscope::bench;
    const std::array parts{std::pair("hull", &bench_hulls),
                           std::pair("check", &bench_checks),
                           std::pair("inspect", &bench_inspection),
                           std::pair("loops", &bench_loops),
                           std::pair("window", &bench_window),
                           std::pair("collision", &bench_collision),
                           std::pair("decompose", &bench_decomposition)};
    Request request;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        if (word == "--only" && i + 1 < argc) {
            request.only = argv[++i];
        } else if (std::ranges::any_of(parts, [&](const auto& part) { return word == part.first; })) {
            request.parts.push_back(word);
        } else {
            request.files.emplace_back(word);
        }
    }
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    for (const auto& [name, run] : parts) {
        if (request.parts.empty() || std::ranges::count(request.parts, name) > 0) {
            run(request);
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
}
