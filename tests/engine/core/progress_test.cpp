#include "engine/core/progress.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

TEST_CASE("a listener hears every report and check, and can pass a cancellation on") {
    Progress outer;
    int heard = 0;
    Progress inner([&] {
        ++heard;
        outer.check();
    });
    inner.report("Working", 0.5);
    check_progress(&inner);
    CHECK(heard == 2);
    CHECK(inner.fraction() == 0.5);
    outer.cancel();
    CHECK_THROWS_AS(inner.check(), Cancelled);
}
