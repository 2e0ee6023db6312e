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
    CHECK_THROWS_WITH_AS(load_file(null_device), doctest::Contains("not a regular file"), Error);
    CHECK_THROWS_WITH_AS(load_file("no such.obj"), doctest::Contains("no such.obj: cannot open"), Error);
}

TEST_CASE("a format that is not read is refused by its name whatever the file's") {
    for (const auto& [name, words] :
         {std::pair{"scan-ascii.pcd", "PCD"}, {"points.npy", "NumPy"}, {"ring.usdz", "USDZ"}}) {
        check_refused("a.txt", contents_of(data_file("reading") / name), words);
    }
    check_refused(
        "a.txt", "2\n1\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1\n1 2 3 0.5\n4 5 6 0.5\n", "PTX");
    check_refused("a.ply",
                  "ply\nformat binary_little_endian 1.0\nelement chunk 0\nelement vertex 0\nproperty uint "
                  "packed_position\nend_header\n",
                  "splats");
    check_refused("a.spz", "\x1f\x8b\x08", "splats");
    check_refused("a.SPLAT", std::string(64, 'a'), "splats");
}

TEST_CASE("NaN is a missed return in a cloud and an error in a mesh") {
    const std::string rows = "1 2 3\nnan nan nan\n4 5 6\n7 8 -1.#IND00\n";
    const std::string ply = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty "
                            "float z\nelement face 0\nproperty list uchar int vertex_indices\nend_header\n";
    for (const std::string& text : {rows, ply + rows, "OFF\n4 0 0\n" + replaced(rows, "-1.#IND00", "NaN"),
                                    std::string("v 1 2 3\nv NaN 0 0\nv 4 5 6\nv nan nan nan"),
                                    std::string("{{1, 2, 3}, {NAN, NAN, NAN}, {4, 5, 6}, {7, 8, -nan(ind)}}")}) {
        INFO(text);
        const Soup soup = load("a", text);
        CHECK(soup.positions == Points{{1, 2, 3}, {4, 5, 6}});
        CHECK(warns(soup, "left out 2 points with NaN"));
    }
    check_refused("a.ply", replaced(ply, "face 0", "face 1") + rows + "3 0 2 0\n", "a.ply:11: a coordinate is NaN");
    check_refused("a.off", "OFF\n4 1 0\n" + rows + "3 0 2 0\n", "a.off:4: a coordinate is NaN");
    check_refused("a.xyz", "1 2 3\ninf 2 3\n", "a.xyz:2: a coordinate is infinite");
}

TEST_CASE("a pasted mesh is not taken for rows of points") {
    CHECK(parse_points("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "clipboard").positions.size() == 3);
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
#ifndef _WIN32
    fs::create_directory_symlink(folder.path(), folder.path() / "a/loop");
#endif
    CHECK(mesh_files_below(folder.path()) == expected);
    CHECK(mesh_files_below(folder.path() / "gone") == std::vector{folder.path() / "gone"});
    CHECK(has_readable_extension("report.CSV"));
    CHECK_FALSE(has_readable_extension("b.mtl"));
}
