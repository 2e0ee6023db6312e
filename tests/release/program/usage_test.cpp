#include "user.hpp"

using namespace release;

namespace {

/// Every flag that `render` and the window share, with every value that has a name.
Names view_flags() {
    Names flags{"--points 5", "--seed 0", "--phase 1", "--phase 5",
                "--float32",  "--follow", "--loops",   "--rules studio.toml"};
    const auto add = [&](const std::string& flag, const Names& values) {
        for (const std::string& value : values) {
            flags.push_back(flag);
            flags.back() += " '" + value + "'";
        }
    };
    add("--shape", cloud_shapes);
    add("--sample", samples);
    add("--mode", {"hull", "plane", "mesh", "collision"});
    add("--algorithm", {"quickhull", "graham", "gift-wrapping", "chan"});
    add("--demo", {"shapes", "tunnelling", "refining"});
    add("--theme", {"dark", "light"});
    add("--text", {"normal", "large"});
    add("--weld", {"exact", "off", "0.5"});
    add("--unit", {"m", "cm", "mm", "in"});
    add("--force-unit", {"m", "cm", "mm", "in"});
    add("--shading", shadings);
    return flags;
}

} // namespace

TEST_CASE("render and the window accept every flag and value") {
    // Wrong usage would be status 2. These get as far as the missing folder, or the missing display.
    for (const std::string& flag : view_flags()) {
        CAPTURE(flag);
        const Outcome render = run("render --size 16x16 --steps 0 -o absent/picture.png " + flag);
        CHECK(render.status == 1);
        CHECK(render.err.find("absent") != std::string::npos);
        const Outcome window = run(flag);
        CHECK(window.status == 1);
        CHECK(window.err.find("display") != std::string::npos);
    }
}

TEST_CASE("the exit status is 0 for help and 1 for a failed file and 2 for wrong usage") {
    CHECK(output_of("--version").starts_with("hullscope "));
    for (const std::string command : {"", "inspect", "hull", "render"}) {
        CHECK(output_of(command + " --help").find("--weld") != std::string::npos);
        CHECK(output_of(command + " -h") == output_of(command + " --help"));
    }
    const auto check_refused = [](int status, const Names& commands) {
        for (const std::string& command : commands) {
            CAPTURE(command);
            const Outcome outcome = run(command);
            CHECK(outcome.status == status);
            CHECK(outcome.out.empty());
            CHECK(outcome.err.starts_with("hullscope: "));
        }
    };
    check_refused(1, {"inspect absent.obj", "inspect ring.obj --rules ring.obj", "hull absent.obj",
                      "hull ring.obj -o ring.obj", "hull -o absent/hull.obj", "render absent.obj -o absent.png"});
    check_refused(2, {"--no-such-flag", "--mode no-such-mode", "--step x", "inspect", "inspect ring.obj --weld -1",
                      "hull --points 0", "hull ring.obj --points 5", "hull --max-vertices 3",
                      "hull -o hull.no-such-format", "render", "render -o a.png --size 100",
                      "render -o a.png --shading no-such-model"});
}
