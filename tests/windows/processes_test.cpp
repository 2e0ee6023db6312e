// The child is this program, running one of the skipped cases.
#include "app/platform/platform.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using End = ChildResult::End;

namespace {

constexpr std::uint64_t megabyte = 1 << 20;

End end_of(const std::string& child, Progress* progress = nullptr) {
    return run_self({"--no-skip", "--test-case=child: " + child}, progress).value().end;
}

void take_memory(std::uint64_t bytes) {
    limit_this_process(60, 100 * megabyte);
    const std::string taken(bytes, 'x');
    sleep_for(1);
    CHECK(taken.back() == 'x');
}

} // namespace

TEST_CASE("child: spins" * doctest::skip()) {
    limit_this_process(1, 100 * megabyte);
    for (volatile bool spinning = true; spinning;) {
    }
}

TEST_CASE("child: takes little" * doctest::skip()) {
    take_memory(50 * megabyte);
}

TEST_CASE("child: takes much" * doctest::skip()) {
    take_memory(150 * megabyte);
}

TEST_CASE("child: crashes" * doctest::skip()) {
    limit_this_process(60, 100 * megabyte);
    __builtin_trap();
}

TEST_CASE("child: sleeps" * doctest::skip()) {
    sleep_for(1e5);
}

TEST_CASE("a child is held to its time and its memory, and a crash waits for nobody") {
    CHECK(end_of("spins") == End::ran_too_long);
    CHECK(end_of("takes little") == End::succeeded);
    CHECK(end_of("takes much") == End::crashed);
    CHECK(end_of("crashes") == End::crashed);
}

TEST_CASE("cancelling ends a child") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(end_of("sleeps", &progress), Cancelled);
}
