#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const Points corners{{0, 0, 0}, {0.1, 0, 0}, {0, 2, -1}};
const std::string text =
    "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
    "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n0.1 0 0\n0 2 -1\n3 0 1 2\n";

/// The faces come first, the axes are shuffled, and the first byte of the data is a line feed.
std::string binary(std::endian order, std::string_view ending) {
    std::string file =
        replaced("ply\nformat binary_" + std::string(order == std::endian::big ? "big" : "little") +
                     "_endian 1.0\nelement face 1\nproperty uchar flags\n"
                     "property list uint16 uint32 vertex_index\nelement vertex 3\nproperty int8 z\n"
                     "property list uchar short other\nproperty float64 x\nproperty ushort y\nend_header\n",
                 "\n", ending);
    file += "\n" + bytes_of<std::uint16_t>({3}, order) + bytes_of({0, 1, 2}, order);
    for (const Vec3& corner : corners) {
        file += static_cast<char>(corner.z) + std::string("\1ab") + bytes_of({corner.x}, order) +
                bytes_of({static_cast<std::uint16_t>(corner.y)}, order);
    }
    return file;
}

} // namespace

TEST_CASE("a PLY is read in every encoding and order") {
    for (const std::string& form :
         {text, replaced(text, "\n", "\r\n"), replaced(text, "0.1", "0,1"), "\xef\xbb\xbf" + text,
          replaced(text, "property", "PROPERTY"), binary(std::endian::little, "\n"), binary(std::endian::big, "\r\n"),
          binary(std::endian::little, "\r")}) {
        const Soup soup = load("a.ply", form);
        CHECK(soup.positions == corners);
        CHECK(soup.triangles == Triangles{{0, 1, 2}});
        CHECK(soup.warnings.empty());
    }
    CHECK(warns(load("a.ply", replaced(text, "element v", "Made by a scanner\nelement v")),
                "line 3: ignored the unknown"));
    CHECK(warns(load("a.ply", replaced(text, "face 1", "face 0")), "beyond the declared counts"));
}

TEST_CASE("a PLY's strips alternate and restart") {
    const std::string strips = replaced(replaced(text, "face", "tristrips"), "3 0 1 2", "8 0 1 2 0 -1 2 1 0");
    CHECK(load("a.ply", strips).triangles == Triangles{{0, 1, 2}, {2, 1, 0}, {2, 1, 0}});
}

TEST_CASE("a PLY's UVs and texture are kept") {
    const TempFolder folder;
    folder.write("t.tga", tga(1, {7}));
    const std::string file = replaced(
        replaced(text, "end_header", "property list uchar float texcoord\ncomment TextureFile t.tga\nend_header"),
        "3 0 1 2", "3 0 1 2 6 0 0 1 0 0 0.25");
    const Soup soup = load_file(folder.write("a.ply", file));
    CHECK(soup.uvs.at(0) == TriangleUvs{glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(0, 0.75)});
    CHECK(soup.materials.at(0).texture->width == 1);
}

TEST_CASE("a damaged or lying PLY is refused") {
    check_refused("a.ply", replaced(text, "vertex 3", "vertex 4000000000"), "no room for 4000000000");
    check_refused("a.ply", replaced(text, "vertex 3", "vertex 4"), "a.ply:13: this row");
    check_refused("a.ply", replaced(text, "vertex 3", "vertex 2"), "a.ply:12: this row");
    check_refused("a.ply", replaced(text, "vertex 3", "vertex -3"), "negative");
    check_refused("a.ply", replaced(text, "face 1", "face 2"), "cut off");
    check_refused("a.ply", replaced(text, "0 1 2", "0 1 3"), "a.ply:13: face uses vertex 3");
    check_refused("a.ply", replaced(text, "0.1", "nan"), "a.ply:11: a coordinate is NaN");
    check_refused("a.ply", replaced(text, "float z", "float w"), "x, y and z");
    check_refused("a.ply", text.substr(0, text.find("end_header")), "no end_header");
    const std::string whole = binary(std::endian::little, "\n");
    check_refused("a.ply", whole.substr(0, whole.size() - 1), "byte offset");
}
