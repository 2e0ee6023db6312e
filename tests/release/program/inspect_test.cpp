#include "user.hpp"

#include <filesystem>

using namespace release;

namespace {

Json inspected(const std::string& arguments) {
    return json_of("inspect " + arguments).at("files").at(0);
}

} // namespace

TEST_CASE("inspect keeps its JSON keys") {
    const Outcome outcome = run("inspect ring.obj seam.obj points.xyz absent.obj --json --loops --patches");
    CHECK(outcome.status == 1);
    const Json now = Json::parse(outcome.out);
    check_keys(now, Json::parse(contents("inspect.json")));
    CHECK(now["format"] == 1);
    REQUIRE(now["files"].size() == 4);

    const Json& ring = now["files"][0];
    CHECK(ring["topology"]["euler"] == 0);
    CHECK(ring["topology"]["genus"] == 1);
    CHECK(ring["topology"]["betti"] == Json{1, 2, 1});
    CHECK(near(ring["surface_area"], 72));
    CHECK(near(ring["bounds"]["radius"], 3));
    CHECK(near(ring["hull"]["volume"], 32));
    CHECK(ring["loops"][0]["kind"] == "handle");
    CHECK(ring["loops"][1]["kind"] == "tunnel");
    CHECK(ring["components"][0]["name"] == "torus");
    CHECK(near(now["files"][1]["near_seam"]["gap"], 1e-6));
}

TEST_CASE("inspect keeps its CSV columns in their places and writes its other files") {
    std::filesystem::create_directory("folder");
    std::filesystem::copy("ring.obj", "folder");
    CHECK(output_of("inspect folder --rules rules.toml --csv a.csv --html a.html --unreal a.py").find("LargeProp") !=
          std::string::npos);
    const auto cells = [](const std::string& file, int row) {
        return split(split(contents(file), '\r').at(row) + ",", ',');
    };
    const Names columns = cells("inspect.csv", 0);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        CAPTURE(columns[i]);
        CHECK(cells("a.csv", 0).at(i) == columns[i]);
        const std::string now = cells("a.csv", 1).at(i);
        const std::string released = cells("inspect.csv", 1).at(i);
        if (const Json number = Json::parse(released, nullptr, false); number.is_number()) {
            CHECK(near(Json::parse(now), number));
        } else if (columns[i] != "reason" && columns[i] != "advice") { // these are prose
            CHECK(now == released);
        }
    }
    CHECK(contents("a.html").find("<table") != std::string::npos);
    CHECK(contents("a.html").find("ring.obj") != std::string::npos);
    for (const char* word : {"import unreal", "LargeProp", "--apply", "--nanite", "--occluder", "--root"}) {
        CHECK(contents("a.py").find(word) != std::string::npos);
    }
}

TEST_CASE("inspect takes every weld and unit and shading model") {
    CHECK(inspected("seam.obj --weld exact")["points"] == 9);
    CHECK(inspected("seam.obj --weld off")["points"] == 9);
    CHECK(inspected("seam.obj --weld 1e-5")["points"] == 8);
    for (const auto& [unit, metres] : units) {
        CHECK(near(inspected("ring.obj --unit " + unit)["bounds"]["radius"], 3 * metres));
        CHECK(near(inspected("block.fbx --force-unit " + unit)["metres_per_unit"], metres));
    }
    CHECK(near(inspected("block.fbx --unit in")["hull"]["volume"], 32)); // it states its unit
    for (const std::string& shading : shadings) {
        CHECK(inspected("ring.obj --shading " + shading)["lod"]["shading"] == shading);
    }
}

TEST_CASE("the shipped rules file and one with every key are read whole") {
    CHECK(inspected("ring.obj --rules rules.toml")["lod"]["rule"] == 7);
    CHECK(inspected("ring.obj --rules rules.toml --unit cm")["lod"]["group"] == "SmallProp");
    CHECK(inspected("ring.obj --rules rules.toml --shading two_sided_foliage")["lod"]["group"] == "Foliage");
    CHECK(inspected("block.fbx --rules rules.toml --force-unit m")["lod"]["group"] == "Vista");

    std::filesystem::copy("ring.obj", "ring_hero.obj");
    const Json hero = inspected("ring_hero.obj --rules studio.toml")["lod"];
    CHECK(hero["group"] == "Hero");
    CHECK(hero["nanite"] == true);
    const Json soft = inspected("ring.obj --rules studio.toml --shading cloth")["lod"];
    CHECK(soft["group"] == "Soft");
    CHECK(soft["use_as_occluder"] == false);
    CHECK(inspected("cubes.obj --rules studio.toml --unit cm")["lod"]["group"] == "Speck");
    CHECK(inspected("ring.obj --rules studio.toml")["lod"]["group"] == "Pierced");
    CHECK(inspected("cubes.obj --rules studio.toml")["lod"]["group"] == "Other");

    output_of("inspect --print-rules");
    std::filesystem::rename(".out", "printed.toml");
    CHECK(inspected("ring.obj --rules printed.toml")["lod"] == inspected("ring.obj")["lod"]);
}
