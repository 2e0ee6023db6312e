#include "app/document/collision_export.hpp"
#include "engine/io/load.hpp"
#include "tests/app/program.hpp"
#include "tests/app/slashes.hpp"
#include "tests/app/yard.hpp"
#include "tests/engine/export/gate.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;
namespace fs = std::filesystem;

namespace {

Words files_below(const fs::path& folder) {
    Words names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            names.push_back(entry.path().lexically_relative(folder).generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

bool says(const Finished& finished, std::string_view words) {
    return finished.err.find(words) != std::string::npos;
}

std::string cube_obj() {
    return objects_obj({{"Cube", make_box(Vec3(0), Vec3(1))}});
}

} // namespace

TEST_CASE("--hulls-only leaves out the render mesh, and what a file drops is said") {
    const TempFolder folder;
    const std::string yard = folder.write("yard.obj", yard_obj());
    const std::string output = folder.path() / "out.fbx";
    CHECK(says(run_hullscope({"hull", yard, "--engine", "unreal", "-o", output}),
               "out.fbx: dropped earlier collision, hidden parts and later LODs\n"));
    CHECK(load_file(output).parts.size() == 6);
    CHECK(!says(run_hullscope({"hull", yard, "--engine", "unreal", "--hulls-only", "-o", output}), "dropped"));
    const Soup hulls = load_file(output);
    REQUIRE(hulls.parts.size() == 3);
    CHECK(hulls.parts[2].name == "UCX_Wall_00");
}

TEST_CASE("another unit or one object is rebuilt, and not added to the original") {
    const TempFolder folder;
    const std::string output = folder.path() / "out.glb";
    const Words command{"hull", write_gate(folder), "--engine", "godot", "-o", output};
    const auto written_with = [&](Words more) {
        more.insert(more.begin(), command.begin(), command.end());
        CHECK(says(run_hullscope(more), "dropped maps other than"));
        return bounding_box(load_file(output).positions);
    };
    CHECK(distance(written_with({"--force-unit", "cm"}).max, Vec3(0.14, 0.03, 0.06)) < 1e-7);
    CHECK(distance(written_with({"--object", "Right"}).min, Vec3(12, 0, 5)) < 1e-6);
}

TEST_CASE("the window saves the file that the command writes") {
    const TempFolder folder;
    const HullRequest request{.engine = GameEngine::godot, .format = SceneFormat::glb};
    for (const fs::path& input : {write_gate(folder), folder.write("cube.obj", cube_obj())}) {
        REQUIRE(run_hullscope({"hull", input, "--engine", "godot", "-o", folder.path() / "out.glb"}).status == 0);
        const Soup soup = load_file_with_appearance(input);
        const SharedAsset asset = make_asset(input, soup, find_outline(soup), {});
        const CollisionHulls hulls = collision_hulls(bodies_of(*asset, request), request);
        CHECK((collision_file(*asset, request, 1, hulls).bytes == contents_of(folder.path() / "out.glb")));
    }
}

TEST_CASE("--separate writes a file a hull, and checks them all first") {
    const TempFolder folder;
    const TempFolder out;
    const std::string yard = folder.write("yard.obj", yard_obj());
    REQUIRE(run_hullscope({"hull", yard, "--per-part", "--separate", "-o", out.path() / "a.stl"}).status == 0);
    CHECK(files_below(out.path()) == Words{"a_hull_00.stl", "a_hull_01.stl", "a_hull_02.stl"});
    CHECK(bounding_box(load_file(out.path() / "a_hull_02.stl").positions).max == Vec3(4, 3, 0.5));
    CHECK(says(run_hullscope({"hull", yard, "--separate", "-o", out.path() / "a.stl"}),
               "a_hull_01.stl: this file and any after it are from an earlier run"));

    const std::string input = folder.write("b_hull_02.obj", yard_obj());
    const Finished refused = run_hullscope({"hull", input, "--per-part", "--separate", "-o", folder.path() / "b.obj"});
    CHECK(refused.status == 1);
    CHECK(says(refused, "would replace the input"));
    CHECK(files_below(folder.path()) == Words{"b_hull_02.obj", "yard.obj"});
}

TEST_CASE("a folder is mirrored, and a bad file does not stop the rest") {
    const TempFolder in;
    const TempFolder out;
    write_gate(in);
    in.write("broken.obj", "v 0 0 0\nf 1 2 3\n");
    in.write("gate.obj", cube_obj());
    in.write("props/small/cube.obj", cube_obj());
    const Finished finished =
        run_hullscope({"hull", in.path(), "--engine", "godot", "--json", "-o", out.path() / "new"});
    CHECK(finished.status == 1);
    CHECK(says(finished, "broken.obj:2"));
    CHECK(says(finished, "1 of 4 files failed"));
    CHECK(files_below(out.path()) == Words{"new/gate.glb", "new/gate_obj.glb", "new/props/small/cube.glb"});
    const json files = json::parse(finished.out)["files"];
    CHECK(files[0].contains("error"));
    CHECK(files[3]["hull"]["volume"] == 1);
    REQUIRE(files[3]["written"].size() == 1);
    CHECK(with_slashes(files[3]["written"][0]) == out.path() / "new/props/small/cube.glb");

    run_hullscope({"hull", in.path() / "props/", "--format", "stl", "-o", out.path() / "stl"});
    CHECK(files_below(out.path() / "stl") == Words{"small/cube.stl"});
    CHECK(run_hullscope({"hull", in.path() / "gate.gltf", "-o", out.path() / "stl"}).status == 0);
    CHECK(exists(out.path() / "stl/gate.glb"));
}

TEST_CASE("converting a folder replaces no input, and takes no earlier result for one") {
    const TempFolder folder;
    const fs::path in = folder.path() / "in";
    folder.write("in/a.obj", cube_obj());
    for (int run = 0; run < 2; ++run) {
        CHECK(run_hullscope({"hull", in, "-o", in / "hulls"}).status == 0);
    }
    CHECK(files_below(in) == Words{"a.obj", "hulls/a.obj"});
    CHECK(run_hullscope({"hull", in, "-o", in / "hulls/.."}).status == 2);

    folder.write("in/in/a.obj", yard_obj()); // whose hull would go where the cube is
    CHECK(says(run_hullscope({"hull", in, "-o", folder.path()}), "this is one of the inputs"));
    CHECK(contents_of(in / "a.obj") == cube_obj());
}

TEST_CASE("options for files and decompositions that make no sense are wrong usage") {
    const TempFolder folder;
    const std::string path = folder.path();
    for (Words words : {Words{"--decompose", "--per-part"},
                        {"--max-hulls", "4"},
                        {"--decompose", "--max-hulls", "0"},
                        {"--decompose", "--tolerance", "auto"},
                        {"--per-part", "--tolerance", "1%"},
                        {"--decompose", "--float32"},
                        {"--separate"},
                        {"--hulls-only"},
                        {"--format", "glb", "-o", "a.obj"},
                        {path, "-o", "a.glb"},
                        {path, "-o", "out", "--object", "Door"}}) {
        words.insert(words.begin(), "hull");
        CHECK_MESSAGE(run_hullscope(words).status == 2, words.back());
    }
}
