#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace fs = std::filesystem;

TEST_CASE("the content decides the format whatever the extension") {
    for (const std::string name : {"obj-bom.obj", "obj-utf16.obj", "stl-count-zero.stl", "stl-uppercase.stl",
                                   "ply-crlf.ply", "off-coff.off", "gltf-draco.glb"}) {
        for (const std::string wrong : {"a", "a.STL", "a.obj", "a.txt", "a.fbx"}) {
            INFO(name, " as ", wrong);
            CHECK(load(wrong, contents_of(data_file("cases/" + name))).triangles.size() == 192);
        }
    }
    CHECK(warns(load("a.obj", "1 2 3\n"), "read as a list of points"));
}

TEST_CASE("a file that is no mesh is called what it is") {
    check_refused("a.fbx", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n", "Git LFS pointer");
    check_refused("a.obj", "\n\n<!DOCTYPE html>\n<html>", "web page");
    check_refused("a.stl", "", "empty");
    check_refused("a.obj", std::string(1000, '\0'), "zero bytes");
    check_refused("a.ply", "\x1f\x8b\x08", "gzip");
    check_refused("a.glb", "404: Not Found", "this is text, but not .glb");
    CHECK_THROWS_WITH_AS(load_file("/dev/null"), doctest::Contains("not a regular file"), Error);
    CHECK_THROWS_WITH_AS(load_file("no such.obj"), doctest::Contains("no such.obj: cannot open"), Error);
}

TEST_CASE("loading can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(load_file(data_file("cases/obj-bom.obj"), &progress), Cancelled);
}

TEST_CASE("a folder's meshes are listed in order without loops") {
    const TempFolder folder;
    const std::vector expected{folder.write("a/deep/c.STL", ""), folder.write("b.obj", "")};
    for (const char* other : {"README.txt", "report.csv", "._b.obj", "b.mtl"}) {
        folder.write(other, "");
    }
    fs::create_directory_symlink(folder.path(), folder.path() / "a/loop");
    CHECK(mesh_files_below(folder.path()) == expected);
    CHECK(mesh_files_below(folder.path() / "gone") == std::vector{folder.path() / "gone"});
    CHECK(has_readable_extension("report.CSV"));
    CHECK_FALSE(has_readable_extension("b.mtl"));
}
