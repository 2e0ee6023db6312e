#include "tests/app/inspect/meshes.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;
using nlohmann::json;

namespace {

struct Yard {
    TempFolder folder;
    std::string path = folder.write("yard.obj", yard_obj());

    [[nodiscard]] json report(Words options = {}) const {
        options.insert(options.begin(), {"inspect", path, "--json"});
        const Finished run = run_hullscope(options);
        REQUIRE(run.status == 0);
        return json::parse(run.out).at("files").at(0);
    }
};

} // namespace

TEST_CASE_FIXTURE(Yard, "parts with roles are listed, and measured only with --all-parts") {
    const json measured = report();
    CHECK(measured["left_out"] ==
          R"([{"name": "UCX_Crate_00", "role": "collision"}, {"name": "Tyre_LOD1", "role": "lod"},
                                      {"name": "Guide-noimp", "role": "hidden"}])"_json);
    CHECK(measured["object_count"] == 3);
    CHECK(measured["topology"]["faces"] == 12 + 576 + 12);
    CHECK(measured["bounds"]["max"] == json{7.3, 3, 1.3});
    CHECK(!measured.contains("objects"));

    const json all = report({"--all-parts", "--objects"});
    CHECK(all["left_out"] == json::array());
    CHECK(all["topology"]["faces"] == 4 * 12 + 576 + 64);
    CHECK(all["objects"].size() == 6);
}

TEST_CASE_FIXTURE(Yard, "each object has its own report") {
    const json objects = report({"--objects"})["objects"];
    REQUIRE(objects.size() == 3);
    CHECK(objects[0]["name"] == "Crate");
    CHECK(objects[0]["hull"]["volume"].get<double>() == Approx(1));
    CHECK(objects[0]["lod"]["group"] == "SmallProp");
    CHECK(objects[1]["name"] == "Tyre");
    CHECK(objects[1]["instances"] == 1);
    CHECK(objects[1]["levels"] ==
          R"([{"name": "Tyre_LOD0", "triangles": 576}, {"name": "Tyre_LOD1", "triangles": 64}])"_json);
    CHECK(objects[1]["topology"]["genus"] == 1);
    CHECK(objects[1]["bounds"]["radius"].get<double>() == Approx(1.3));
    CHECK(objects[2]["lod"]["group"] == "LevelArchitecture");
}

TEST_CASE_FIXTURE(Yard, "a file of several objects says so in every output for people") {
    const std::string page = folder.path() / "audit.html";
    const std::string sheet = run_hullscope({"inspect", path, "--html", page}).out;
    CHECK(has(sheet, "3, measured together here; --objects"));
    CHECK(has(sheet, "1 later LOD, 1 collision part, 1 hidden part; --all-parts"));
    CHECK(has(contents_of(page), "1 file holds several objects"));
    CHECK(has(run_hullscope({"inspect", folder.path()}).out, "1 file holds several objects"));
    CHECK(!has(run_hullscope({"inspect", folder.write("ring.obj", ring_obj())}).out, "bjects"));
}

TEST_CASE("each object has its own row, and its name stays text") {
    const TempFolder folder;
    folder.write("a.obj", objects_obj({{"=<b>", make_box(Vec3(0), Vec3(1))}, {"Ring", make_torus(1, 0.3, 24, 12)}}));
    folder.write("b.obj", ring_obj());
    const std::string sheet = folder.path() / "audit.csv";
    const std::string page = folder.path() / "audit.html";
    const std::string table =
        run_hullscope({"inspect", folder.path(), "--objects", "--csv", sheet, "--html", page}).out;
    CHECK(has(table, "a.obj  =<b>\n"));
    CHECK(has(table, "a.obj  Ring\n"));
    CHECK(has(table, "b.obj  b\n"));
    CHECK(has(table, "LargeProp        2      1,152\n"));

    const std::string rows = contents_of(sheet);
    CHECK(std::ranges::count(rows, '\n') == 4);
    CHECK(has(rows, ",object,instances,levels,"));
    CHECK(has(rows, ",'=<b>,1,1,"));
    CHECK(has(contents_of(page), R"(<td>=&#60;b&#62;</td><td class="group">SmallProp</td>)"));
}

TEST_CASE("a mesh that is placed many times is one object") {
    const TempFolder folder;
    // The buffer holds the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    const std::string path = folder.write("forest.gltf", R"({"asset": {"version": "2.0"},
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"name": "Tree", "mesh": 0}, {"name": "Giant", "mesh": 0, "translation": [5, 0, 0], "scale": [3, 3, 3]},
                  {"name": "Tree.001", "mesh": 0, "translation": [9, 0, 0], "rotation": [0, 0.6, 0, 0.8]}]})");
    const json file = json::parse(run_hullscope({"inspect", path, "--json", "--objects"}).out)["files"][0];
    CHECK(file["topology"]["faces"] == 3);
    REQUIRE(file["objects"].size() == 2);
    CHECK(file["objects"][0]["instances"] == 2);
    CHECK(file["objects"][0]["surface_area"] == 0.5);
    CHECK(file["objects"][1]["surface_area"] == 4.5);
}

TEST_CASE("the size of one small object raises no doubt about the unit") {
    const TempFolder folder;
    const std::string path = folder.write(
        "a.obj", objects_obj({{"Table", make_box(Vec3(0), Vec3(1))}, {"Pin", make_box(Vec3(1), Vec3(1.001))}}));
    const Finished run = run_hullscope({"inspect", path, "--objects"});
    CHECK(has(run.out, "a.obj: Pin\n"));
    CHECK(run.err == "");
}
