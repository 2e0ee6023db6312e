#include "engine/core/paths.hpp"
#include "engine/hull/checks.hpp"
#include "engine/io/load.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;

TEST_CASE("hull prints a grid's cube and writes just its corners") {
    const TempFolder folder;
    std::string grid;
    for (const char* x : {"0.1", "0.2", "0.30000000000000004"}) {
        for (const char* yz : {"0 0", "0 1", "0 2", "1 0", "1 1", "1 2", "2 0", "2 1", "2 2"}) {
            grid += std::string(x) + " " + yz + "\n";
        }
    }
    const std::filesystem::path output = folder.path() / "hull.obj";
    const Finished finished =
        run_hullscope({"hull", to_utf8(folder.write("grid.xyz", grid)), "--json", "-o", to_utf8(output)});
    REQUIRE(finished.status == 0);
    const json result = json::parse(finished.out);
    CHECK(result["format"] == 1);
    CHECK(result["points"] == 27);
    CHECK(result["dimension"] == 3);
    CHECK(result["vertices"] == 8);
    CHECK(result["faces"] == 6);
    CHECK(result["volume"].get<double>() == doctest::Approx(0.8));
    CHECK(result["area"].get<double>() == doctest::Approx(9.6));
    CHECK(result["seconds"] >= 0);

    const Soup written = load_file(output);
    CHECK(written.positions.size() == 8);
    CHECK(written.positions.back() == Vec3(0.30000000000000004, 2, 2));
    CHECK(written.triangles.size() == 12);
    CHECK(!find_fault(written.positions, written.triangles, {}));
}

TEST_CASE("the trace has a line for each step") {
    const TempFolder folder;
    const std::filesystem::path trace = folder.path() / "steps.jsonl";
    REQUIRE(run_hullscope({"hull", "--points", "30", "--shape", "sphere", "--trace", to_utf8(trace)}).status == 0);
    std::istringstream lines(contents_of(trace));
    int step = 0;
    for (std::string text; std::getline(lines, text);) {
        const json line = json::parse(text);
        const int vertices = ++step + 3;
        CHECK(line["format"] == 1);
        CHECK(line["step"] == step);
        CHECK(line["eye"].is_null() == (step == 1));
        CHECK(line["vertices"] == vertices);
        CHECK(line["edges"] == 3 * vertices - 6);
        CHECK(line["faces"] == 2 * vertices - 4);
        CHECK(line["outside"] == 30 - vertices);
    }
    CHECK(step == 27);
}

TEST_CASE("hull tells wrong usage from failure and never overwrites its input") {
    const TempFolder folder;
    const std::string input = to_utf8(folder.write("points.obj", "v 0 0 0\nv 1 0 0\n"));
    CHECK(run_hullscope({"hull", "--points", "0"}).status == 2);
    CHECK(run_hullscope({"hull", "--shape", "banana"}).status == 2);
    CHECK(run_hullscope({"hull", input, "--points", "5"}).status == 2);
    CHECK(run_hullscope({"hull", input + ".missing"}).status == 1);
    CHECK(run_hullscope({"hull", input, "-o", input}).status == 1);
    CHECK(run_hullscope({"hull", input, "--trace", input}).status == 1);
    CHECK(run_hullscope({"hull", "-o", "same.obj", "--trace", "./same.obj"}).status == 2);
    CHECK(run_hullscope({"hull", "-o", ""}).status == 2);
    CHECK(contents_of(input) == "v 0 0 0\nv 1 0 0\n");
}
