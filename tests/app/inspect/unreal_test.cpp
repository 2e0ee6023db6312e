#include "tests/app/inspect/meshes.hpp"
#include "tests/app/slashes.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>

#include <sstream>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// Audits the folder's meshes, and runs the script against the stand-in editor.
std::string editor_log(const TempFolder& folder, const std::string& assets, const Words& script_arguments,
                       Words inspect_arguments = {}) {
    const std::string script = folder.path() / "apply.py";
    inspect_arguments.insert(inspect_arguments.begin(), {"inspect", folder.path(), "--unreal", script});
    REQUIRE(run_hullscope(inspect_arguments).status == 0);
    Words command{HULLSCOPE_PYTHON, "-B", "-X", "utf8", script};
    command.insert(command.end(), script_arguments.begin(), script_arguments.end());
    const Finished run = Process(command, {"PYTHONPATH=" HULLSCOPE_UNREAL_STAND_IN, "UNREAL_ASSETS=" + assets}).wait();
    CHECK(run.err == "");
    CHECK(run.status == 0);
    return run.out;
}

Words changes_in(const std::string& log) {
    Words changes;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("CHANGE ")) {
            changes.push_back(line.substr(7));
        }
    }
    return changes;
}

} // namespace

TEST_CASE("the script knows the LODs of a group that the rules describe") {
    const TempFolder folder;
    folder.write("ring.obj", ring_obj());
    const std::string rules = folder.write("studio.toml", "[[group]]\nname = 'LargeProp'\nlods = 2");
    CHECK(has(editor_log(folder, "/Game/ring:StaticMesh:Deco", {}, {"--rules", rules}), "leaving 2 of 4 LODs"));
}

TEST_CASE("the script lists its changes and makes them only on request") {
    const TempFolder folder;
    folder.write("Big Ring.obj", ring_obj());
    folder.write("done.obj", ring_obj());
    folder.write("rings.obj", rings_obj());
    const std::string assets =
        "/Game/A/big_ring:StaticMesh:None|/Game/A/rings:Material:|/Game/B/SM_Rings:StaticMesh:None|"
        "/Game/done:StaticMesh:LargeProp";
    const std::string listed = editor_log(folder, assets, {"--nanite", "--occluder"});
    CHECK(has(listed, "/Game/A/big_ring: LOD Group None -> LargeProp"));
    CHECK(changes_in(listed).empty());

    const std::string applied = editor_log(folder, assets, {"--apply"});
    CHECK(changes_in(applied) == Words{"/Game/A/big_ring LargeProp", "/Game/B/SM_Rings Deco"});
    CHECK(applied.rfind(" -> ") < applied.find("CHANGE"));

    const Words foliage{"--shading", "two_sided_foliage"};
    CHECK(changes_in(editor_log(folder, assets, {"--apply", "--root", "/Game/B"}, foliage)) ==
          Words{"/Game/B/SM_Rings Foliage"});
    CHECK(changes_in(editor_log(folder, assets, {"--apply", "--root", "/Game/B", "--nanite", "--occluder"}, foliage)) ==
          Words{"/Game/B/SM_Rings Foliage", "/Game/B/SM_Rings nanite True",
                "Level:/Game/B/SM_Rings use_as_occluder False"});
}

TEST_CASE("the script reports missing and ambiguous names and refused groups") {
    const TempFolder folder;
    for (const char* name : {"lost.obj", "twice.obj", "a/clash.obj", "a/same.obj", "b/same.obj"}) {
        folder.write(name, ring_obj());
    }
    folder.write("b/clash.obj", rings_obj());
    folder.write("hall.obj", obj_of(make_sphere(10, 0)));
    const std::string log =
        editor_log(folder,
                   "/Game/A/twice:StaticMesh:None|/Game/B/twice:StaticMesh:None|/Game/clash:StaticMesh:None|"
                   "/Game/same:StaticMesh:None|/Game/hall:StaticMesh:None",
                   {"--apply"});
    CHECK(changes_in(log) == Words{"/Game/same LargeProp"});
    CHECK(has(with_slashes(log),
              "Missing: no static mesh below /Game is named after " + (folder.path() / "lost.obj").string()));
    CHECK(has(log, "could be any of /Game/A/twice, /Game/B/twice"));
    CHECK(has(log, "clash.obj have one name but different advice"));
    CHECK(has(log, "Refused: /Game/hall"));
}

TEST_CASE("the script skips a mesh whose LODs or LOD settings are its own and says what would be lost") {
    const TempFolder folder;
    folder.write("ring.obj", ring_obj());
    for (const auto& [state, loss] : {
             std::pair{"None:lods=3", "its 3 LODs"},
             {"HighDetail:lods=8", "its 8 LODs"},
             {"Deco:lods=1", "its choice of a single LOD"},
             {"Deco:1.percent_triangles=1", "the settings of LOD 1 (percent_triangles 1)"},
             {"None:0.percent_triangles=0.8", "the settings of LOD 0 (percent_triangles 0.8)"},
             {"SmallProp:3.texture_importance=5", "the settings of LOD 3 (texture_importance HIGHEST)"},
             {"Deco:auto_sizes=0", "its screen sizes"},
             {"None:lightmap=256", "its lightmap resolution of 256"},
             {"Studio", "its 3 LODs"},
         }) {
        CAPTURE(state);
        const std::string asset = std::string("/Game/ring:StaticMesh:") + state;
        const std::string lost = loss;
        CHECK(has(editor_log(folder, asset, {}), "Skipped: /Game/ring would lose " + lost));
        CHECK(changes_in(editor_log(folder, asset, {"--apply"})).empty());
        const std::string listed = editor_log(folder, asset, {"--discard-lods"});
        CHECK(has(listed, "discarding " + lost));
        CHECK(changes_in(listed).empty());
        CHECK(changes_in(editor_log(folder, asset, {"--apply", "--discard-lods"})) == Words{"/Game/ring LargeProp"});
    }
}

TEST_CASE("the script changes a mesh that has only what its group gave it") {
    const TempFolder folder;
    folder.write("ring.obj", ring_obj());
    for (const std::string state : {"None:lightmap=4", "Foliage", "LevelArchitecture", "Deco", "HighDetail"}) {
        CAPTURE(state);
        const std::string log = editor_log(folder, "/Game/ring:StaticMesh:" + state, {"--apply"});
        CHECK(changes_in(log) == Words{"/Game/ring LargeProp"});
        CHECK(has(log, "leaving 4 of 6 LODs") == (state == "HighDetail"));
    }
}

TEST_CASE("a file's name stays text in the script") {
    const TempFolder folder;
    folder.write("\", print('CHANGE injected'), \"\\\n'''\xff.obj", ring_obj());
    folder.write("圆环🙂.obj", ring_obj());
    CHECK(changes_in(editor_log(folder, "/Game/圆环🙂:StaticMesh:None", {"--apply"})) ==
          Words{"/Game/圆环🙂 LargeProp"});
}

TEST_CASE("each object's asset is found by its own name, with or without the file's in front") {
    const TempFolder folder;
    folder.write("yard.obj", yard_obj());
    folder.write("single.obj", objects_obj({{"Cube", make_box(Vec3(0), Vec3(1))}}));
    std::string assets = "/Game/yard:StaticMesh:None";
    for (const char* name : {"Crate", "yard_Crate", "SM_Tyre_LOD0", "Wall", "single", "Cube"}) {
        assets += fmt::format("|/Game/{}:StaticMesh:None", name);
    }
    const std::string log = editor_log(folder, assets, {"--apply"}, {"--objects"});
    CHECK(changes_in(log) ==
          Words{"/Game/single SmallProp", "/Game/yard_Crate SmallProp", "/Game/SM_Tyre_LOD0 LargeProp"});
    CHECK(has(log, "/Game/Wall: LOD Group None -> LevelArchitecture")); // which the stand-in's project does not have
}
