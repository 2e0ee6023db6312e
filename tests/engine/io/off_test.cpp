#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const std::string text = "OFF\n3 1 0\n0 0 0\n0.1 0 0\n0 2 1\n3 0 1 2\n";

} // namespace

TEST_CASE("an OFF is read with any of its headers") {
    for (const std::string& form :
         {text, replaced(text, "OFF\n", "OFF"), replaced(text, "OFF\n", ""), replaced(text, "OFF", "off"),
          replaced(text, "OFF", "# made by\nSTCNOFF # a tool"), replaced(text, "OFF", "nOFF\n3"),
          replaced(text, "3 1 0", "3 1"), replaced(text, "1 2\n", "1 2 255 0 0")}) {
        INFO(form);
        const Soup soup = load("a.off", form);
        CHECK(soup.positions == Points{{0, 0, 0}, {0.1, 0, 0}, {0, 2, 1}});
        CHECK(soup.triangles == Triangles{{0, 1, 2}});
    }
    CHECK(warns(load("a.off", text + "3 2 1 0\n"), "line 7: ignored the data beyond"));
}

TEST_CASE("a damaged or lying OFF is refused") {
    check_refused("a.off", replaced(text, "3 1 0", "2000000000 1 0"), "cannot hold 2,000,000,000 vertices");
    check_refused("a.off", replaced(text, "3 1 0", "4 1 0"), "a.off:6: this vertex has 4 values");
    check_refused("a.off", replaced(text, "3 1 0", "2 1 0"), "a.off:5: this is not a face");
    check_refused("a.off", replaced(text, "3 1 0", "3 2 0"), "cut off after 1 of its 2 faces");
    check_refused("a.off", replaced(text, "0 1 2", "0 1 3"), "a.off:6: face uses vertex 3");
    check_refused("a.off", replaced(text, "3 0 1 2", "2000000000 0 1 2"), "cut off");
}
