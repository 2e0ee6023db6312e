#include "tests/app/inspect/meshes.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;
namespace fs = std::filesystem;

TEST_CASE("an audit follows links without looping and counts each file once") {
    const TempFolder folder;
    const fs::path art = folder.path() / "art";
    for (const char* name : {"art/real/a.obj", "library/b.obj", "loose/c.obj", "unrelated/d.obj"}) {
        folder.write(name, ring_obj());
    }
    fs::create_directory_symlink("real", art / "alias");
    fs::create_directory_symlink("../library", art / "first");
    fs::create_directory_symlink("../library", art / "second");
    fs::create_directory_symlink("../art", folder.path() / "library/back");
    fs::create_directory_symlink("..", art / "up");
    fs::create_symlink("real/a.obj", art / "again.obj");
    fs::create_symlink("../loose/c.obj", art / "c.obj");
    fs::create_symlink("self", art / "self");

    const Finished run = run_hullscope({"inspect", "--json", art, folder.path() / "library"});
    CHECK(run.status == 0);
    const json audit = json::parse(run.out);
    std::vector<fs::path> paths;
    for (const json& file : audit.at("files")) {
        paths.emplace_back(file.at("path").get<std::string>());
    }
    CHECK(paths == std::vector{art / "c.obj", art / "first/b.obj", art / "real/a.obj"});
    CHECK(audit.at("unread") == json::object());

    fs::create_symlink("gone.obj", art / "broken.obj");
    CHECK(has(run_hullscope({"inspect", art}).err, "broken.obj: cannot open"));
}

TEST_CASE("an audit says how many 3D files it did not read and in which formats") {
    const TempFolder folder;
    for (const char* name :
         {"a.blend", "deep/b.BLEND", "deep/._b.blend", "c.usdz", "a.blend1", "wood.png", "d.m", "e."}) {
        folder.write(std::string("art/") + name, "?");
    }
    const fs::path art = folder.path() / "art";
    fs::create_directory_symlink("deep", art / "alias");
    const std::string sentence = "3 other 3D files were not read: 2 .blend, 1 .usdz.";
    CHECK(has(run_hullscope({"inspect", art}).err, sentence));

    folder.write("art/ring.obj", ring_obj());
    const Finished run = run_hullscope({"inspect", art, "--html", folder.path() / "audit.html"});
    CHECK(run.status == 0);
    CHECK(has(run.out, sentence));
    CHECK(has(contents_of(folder.path() / "audit.html"), sentence));
    CHECK(json::parse(run_hullscope({"inspect", art, "--json"}).out).at("unread") == json{{".blend", 2}, {".usdz", 1}});
}
