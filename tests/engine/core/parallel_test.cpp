#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

using namespace hullscope;

TEST_CASE("a parallel loop takes each index once") {
    for (const auto loop : {parallel_for, parallel_jobs}) {
        for (const std::size_t count : {0, 1, 2, 10'007}) {
            std::vector<std::atomic<int>> calls(count);
            loop(count, [&](std::size_t index) { ++calls.at(index); });
            CHECK(std::ranges::all_of(calls, [](int made) { return made == 1; }));
        }
    }
    int first = 0;
    int second = 0;
    parallel_invoke([&] { first += 1; }, [&] { second += 2; });
    CHECK(first == 1);
    CHECK(second == 2);
}

TEST_CASE("what a nested loop throws reaches the caller with its type") {
    const auto cancel_one = [](std::size_t index) {
        if (index == 70) {
            throw Cancelled();
        }
    };
    CHECK_THROWS_AS(parallel_jobs(4, [&](std::size_t) { parallel_for(100, cancel_one); }), Cancelled);
}

TEST_CASE("with a limit of one thread the caller does all the work") {
    const ThreadLimit limit(1);
    std::vector<std::thread::id> threads(50);
    parallel_for(threads.size(), [&](std::size_t index) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        threads[index] = std::this_thread::get_id();
    });
    CHECK(std::ranges::count(threads, std::this_thread::get_id()) == std::ssize(threads));
}
