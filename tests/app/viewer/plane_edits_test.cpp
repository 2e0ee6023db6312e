#include "app/modes/plane/plane_edits.hpp"
#include "tests/app/viewer/bench.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using testing::Bench;

TEST_CASE_FIXTURE(Bench, "saved points reopen on the Plane tab to the last bit however few they are") {
    const PlanePoints all{{1.0 / 3, -2e-17}, {1, 2}, {1, 2}, {1e22, 0.1 + 0.2}};
    for (std::size_t count = 1; count <= all.size(); ++count) {
        choose("Hull");
        CHECK(open(PastedText{plane_points_file(std::span(all).first(count))}) == "Plane");
        const std::vector<Vec3>& read = document().asset()->mesh.positions;
        REQUIRE(read.size() == count);
        for (std::size_t i = 0; i < count; ++i) {
            CHECK(read[i] == Vec3(all[i], 0));
        }
    }
}

TEST_CASE_FIXTURE(Bench, "edited points that another input replaced come back with undo") {
    open(PastedText{"0 0\n1 0\n0 1\n1 1\n"});
    CHECK(!mode().undo());
    mode().pointer({PointerEvent::Kind::click, {500, 380}}, mode().camera().view({1000, 700}));
    REQUIRE(mode().input_name() == "5 edited points");
    open(CloudRecipe{});
    CHECK(!mode().input_name());
    CHECK(mode().undo());
    CHECK(mode().input_name() == "5 edited points");
}
