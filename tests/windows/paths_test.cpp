// `check` shares the temporary folder as \\server\share.
#include "engine/core/error.hpp"
#include "engine/core/paths.hpp"
#include "engine/export/write_file.hpp"
#include "engine/io/load.hpp"
#include "engine/io/mesh_files.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <fstream>

using namespace hullscope;
using namespace hullscope::testing;
namespace fs = std::filesystem;

namespace {

const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\n";

} // namespace

TEST_CASE("any bytes make a path, and any path makes text") {
    CHECK(path_from_utf8("圆环 ğ 😀").native() == L"\x5706\x73af \x11f \xd83d\xde00");
    CHECK(to_utf8(L"\x5706\x73af \x11f \xd83d\xde00") == "圆环 ğ 😀");
    CHECK(path_from_utf8("w\xfcrfel").native() == L"w\xfcrfel"); // Wine's code page is 1252
    CHECK(to_utf8(L"a\xd83d") == "a\xef\xbf\xbd");
}

TEST_CASE("a path on a server stays there") {
    const TempFolder folder;
    folder.write("deep/a.obj", triangle);
    const fs::path shared = LR"(\\server\share\)" + folder.path().filename().native();
    const fs::path file = shared / "deep" / "a.obj";
    CHECK(absolute_path(file).native() == file.native());
    CHECK(absolute_path(file, "C:\\").native() == file.native());
    CHECK(normal_path(shared / "deep/../deep/./a.obj").native() == file.native());
    CHECK(load_file(real_path(file)).triangles.size() == 1);
    CHECK(mesh_files_below(shared) == std::vector{file});
    write_file(shared / "new", "bytes");
    CHECK(contents_of(folder.path() / "new") == "bytes");
}

TEST_CASE("a place has one name, whatever the case and the slashes") {
    const TempFolder folder;
    const fs::path file = folder.write("Deep/a.obj", triangle);
    CHECK(real_path(folder.path() / "DEEP\\A.OBJ").native() == real_path(file).native());
    CHECK(real_path(folder.path() / "deep/new/b").native() == real_path(file).parent_path().native() + L"\\new\\b");
}

TEST_CASE("a side file is found by either slash, by its drive and by a name in the old code page") {
    const TempFolder folder;
    const fs::path library = folder.write("far/away/würfel.mtl", "newmtl red\nKd 1 0 0\n");
    const std::string whole = to_utf8(library.generic_wstring());
    REQUIRE(whole[1] == ':');
    for (const std::string& name : {std::string("..\\far\\away\\würfel.mtl"), std::string("../far/away/w\xfcrfel.mtl"),
                                    whole, to_utf8(normal_path(library)), "file:///" + whole}) {
        CAPTURE(name);
        const Soup soup =
            load_file_with_appearance(folder.write("near/a.obj", fmt::format("mtllib {}\n{}", name, triangle)));
        REQUIRE(soup.side_files.size() == 1);
        CHECK(fs::equivalent(soup.side_files[0], library));
    }
}

TEST_CASE("a device is written to directly, and is not read") {
    CHECK_FALSE(file_behind("NUL"));
    CHECK_NOTHROW(check_writable("nul"));
    CHECK_NOTHROW(write_file("NUL", "bytes"));
    CHECK_THROWS_WITH_AS(load_file("CON"), doctest::Contains("CON: this is a device"), Error);
}

TEST_CASE("a name that Windows forbids is refused before the work") {
    CHECK_THROWS_WITH_AS(check_writable("12:30.csv"), doctest::Contains("12:30.csv: cannot write"), Error);
    CHECK_THROWS_WITH_AS(check_writable("why?.csv"), doctest::Contains("none of"), Error);
}

TEST_CASE("a write replaces a file whole, or leaves it if another program has it open") {
    const TempFolder folder;
    const fs::path file = folder.write("таблица.csv", "the old and longer text");
    write_file(file, "a\nb\x1a");
    CHECK(contents_of(file) == "a\nb\x1a");
    const std::ifstream held(file);
    CHECK_THROWS_WITH_AS(write_file(file, "new"), doctest::Contains("close it in any program"), Error);
    CHECK(contents_of(file) == "a\nb\x1a");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
