#include "user.hpp"

#include <set>

using namespace release;

namespace {

std::string rendered(const std::string& arguments, const std::string& file = "picture.png") {
    output_of("render " + arguments + " --size 320x200 -o " + file);
    return contents(file);
}

} // namespace

TEST_CASE("render writes a PNG or a GIF of the size asked for") {
    using namespace std::string_literals;
    output_of("render --points 8 --output default.png");
    CHECK(contents("default.png").substr(0, 4) == "\x89PNG");
    CHECK(contents("default.png").substr(16, 8) == "\0\0\x04\x38\0\0\x02\xd0"s); // 1080 and 720
    const std::string steps = rendered("--points 8 --steps 2", "run.gif");
    CHECK(steps.substr(0, 10) == "GIF89a\x40\x01\xc8\0"s); // 320 and 200
    CHECK(rendered("--points 8 --steps 2 --every-phase", "run.gif").size() > steps.size());
}

TEST_CASE("each of render's views gives a picture of its own") {
    std::set<std::string> pictures;
    for (const char* view :
         {"--steps all", "--steps 3 --mode hull --theme dark --text normal", "--steps 3 --phase 2",
          "--steps 3 --follow", "--steps 3 --theme light", "--steps 3 --text large", "--steps 3 --seed 2",
          "--points 300 --shape far", "--points 300 --shape far --float32",
          "--mode plane --algorithm quickhull --steps 3", "--mode plane --algorithm graham --steps 3",
          "--mode plane --algorithm gift-wrapping --steps 3", "--mode plane --algorithm chan --steps 3",
          "ring.obj --mode mesh", "ring.obj --mode mesh --loops", "--sample torus --mode mesh",
          "--mode collision --demo shapes", "--mode collision --demo tunnelling", "--mode collision --demo refining"}) {
        CHECK_MESSAGE(pictures.insert(rendered(view)).second, std::string(view));
    }
}
