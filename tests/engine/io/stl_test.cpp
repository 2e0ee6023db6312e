#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Points corners{{0, 0, 0}, {1.5, 0, 0}, {0, 2, -1}};
const std::string facet =
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1.5 0 0\nvertex 0 2 -1\nendloop\nendfacet\n";
const std::string text = "solid left leg\n" + facet + "endsolid left leg\n";
const std::string record = bytes_of<float>({0, 0, 1, 0, 0, 0, 1.5, 0, 0, 0, 2, -1}) + std::string(2, '\0');

std::string binary(std::uint32_t count, std::string title = "") {
    title.resize(80, ' ');
    return title + bytes_of({count});
}

} // namespace

TEST_CASE("a text STL reads the same however it was saved") {
    for (const std::string& form :
         {text, replaced(text, "\n", " "), replaced(text, "\n", "\r"), replaced(text, "end", "END "),
          replaced(text, "1.5", "+1,5E+000"), replaced(text, "0 0 1", "-1.#IND nan nan"), replaced(text, " 0 0 1", ""),
          "\xef\xbb\xbf\n" + text}) {
        INFO(form);
        const Soup soup = load("a.stl", form);
        CHECK(soup.positions == corners);
        CHECK(soup.parts.at(0).name == "left leg");
        CHECK(soup.warnings.empty());
    }
    CHECK(load("a.stl", text + text).parts.size() == 2);
    CHECK(warns(load("a.stl", "solid\n" + facet), "may be cut off"));
}

TEST_CASE("a damaged text STL is refused with its line") {
    check_refused("a.stl", replaced(text, "vertex 1.5 0 0\n", ""), "a.stl:6: a facet needs 3 vertices");
    check_refused("a.stl", replaced(text, "1.5", "nan"), "a.stl:5: a coordinate is NaN");
    check_refused("a.stl", text.substr(0, text.find("endloop")), "cut off");
}

TEST_CASE("a binary STL is read whatever its header says") {
    for (const char* title : {"", "solid", "ply\n", "glTF", "\xff\xfe", "<html>"}) {
        CHECK(load("a", binary(1, title) + record).positions == corners);
    }
    CHECK(load("a", binary(0, "solid") + record).positions == corners);
    CHECK(load("a.stl", binary(1) + record + record).triangles.size() == 2);
    CHECK(load("a.stl", binary(1) + record + std::string(100, '\0')).triangles.size() == 1);
    CHECK(warns(load("a.stl", binary(1) + record + "\r\n"), "2 bytes after"));
}

TEST_CASE("a byte-order mark in the title of a binary STL does not shift its triangles") {
    const std::string title = "\xef\xbb\xbfsolid";
    CHECK(load("a.stl", binary(1, title) + record).positions == corners);
    CHECK(load("a.stl", binary(1, title) + record + "\r\n").positions == corners);
    CHECK(load("a", binary(0, title) + record).positions == corners);
    check_refused("a.stl", binary(1, title) + std::string(2, '\0'), "declares 1 triangle but holds 0");
    check_refused("a.stl", binary(0, "\xff\xfe") + record, "binary data");
}

TEST_CASE("a cut-off or lying binary STL is refused") {
    check_refused("a.stl", binary(2, "solid") + record, "cut off at byte offset 134");
    check_refused("a.stl", binary(0xffffffff) + record, "4,294,967,295 triangles");
    check_refused("a.stl", binary(0) + record + "abc", "cut off");
    check_refused("a.stl", binary(1) + replaced(record, bytes_of({2.F}), bytes_of({0x7fc00000})),
                  "offset 84: triangle 1");
}

TEST_CASE("each solid of a text STL is a node") {
    const std::string body =
        "\nfacet normal 0 0 1 outer loop vertex 0 0 0 vertex 1 0 0 vertex 0 1 0 endloop endfacet\nendsolid\n";
    CHECK(tree_of(load("a.stl", "solid a" + body + "solid a" + body + "solid" + body)) == "a=1 a=1 solid 3=1");
}
