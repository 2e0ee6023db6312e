#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const std::string corners = "v 0 0 0\nv 0.875 0 0\nv 0 0.1 -2e3\n";
const std::string triangle = corners + "f 1 2 3\n";

void check_triangle(const std::string& text) {
    INFO(text);
    const Soup soup = load("a.obj", text);
    CHECK(soup.positions == Points{{0, 0, 0}, {0.875, 0, 0}, {0, 0.1, -2000}});
    CHECK(soup.triangles == Triangles{{0, 1, 2}});
}

std::string widened(std::string_view text, std::size_t width, std::size_t place) {
    std::string wide(width * text.size(), '\0');
    for (std::size_t i = 0; i < text.size(); ++i) {
        wide[width * i + place] = text[i];
    }
    return wide;
}

Material material_of(std::string_view library, const std::string& colour, const std::string& opacity = "") {
    const TempFolder folder;
    folder.write("a.mtl", "newmtl m\n" + std::string(library));
    folder.write("c.tga", colour);
    folder.write("o.tga", opacity);
    return load_file(folder.write("a.obj", "mtllib a.mtl\nusemtl m\n" + triangle)).materials.at(0);
}

using Texels = std::vector<std::uint8_t>;

} // namespace

TEST_CASE("an OBJ reads the same however it was saved") {
    for (const std::string& text : {triangle,
                                    replaced(triangle, "\n", "\r\n"),
                                    replaced(triangle, "\n", "\r"),
                                    replaced(triangle, "\n", " \n\n  "),
                                    replaced(triangle, " ", "\t"),
                                    replaced(triangle, ".", ","),
                                    replaced(triangle, " ", " \\\r\n "),
                                    replaced(replaced(triangle, "v", "V"), "f", "F"),
                                    replaced(triangle, "\n", " # note\n"),
                                    "\xef\xbb\xbf" + triangle,
                                    "# from C:\\models\\\n" + triangle,
                                    "o \x95\\\n" + triangle,
                                    triangle + '\0',
                                    triangle + "\x1a",
                                    "```obj\n" + triangle + "```\n",
                                    "\xff\xfe" + widened(triangle, 2, 0),
                                    "\xfe\xff" + widened(triangle, 2, 1),
                                    std::string("\xff\xfe\0\0", 4) + widened(triangle, 4, 0),
                                    triangle + std::string("\r\n\0\r\n", 5),
                                    replaced(triangle, "0.875", "0x1.cp-1"),
                                    corners + "f -3 -2 -1",
                                    "f 1 2 3\n" + corners,
                                    corners + "vn 0 0 1\nf 1//1 2//1 3//1",
                                    corners + "f 1/0/0 2/0/0 3/0/0",
                                    replaced(corners, "\n", " 1 0.5 0\n") + "f 1 2 3"}) {
        check_triangle(text);
    }
}

TEST_CASE("lines that straddle the blocks of a large file stay whole") {
    constexpr int count = 100'000;
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += "v " + std::to_string(i) + " 1.25 2\r\n";
    }
    const Points points = load("a.obj", text).positions;
    REQUIRE(points.size() == count);
    CHECK(
        std::ranges::all_of(points, [&](const Vec3& point) { return point == Vec3(&point - points.data(), 1.25, 2); }));
    check_refused("a.obj", text + "v 1 2 x\r\n", "a.obj:100001: 'x' is not a number");
}

TEST_CASE("a damaged OBJ is refused with its line") {
    check_refused("a.obj", corners + "f 0 1 2\n", "a.obj:4: face uses vertex 0, but OBJ counts from 1");
    check_refused("a.obj", corners + "f 1 2 40\nf 1 2 3\n", "a.obj:4: face uses vertex 40, but the file has 3");
    check_refused("a.obj", corners + "f 1 2 4294967299\n", "a.obj:4: '4294967299'");
    check_refused("a.obj", corners + "f -1 -2 -4\n", "a.obj:4: face uses vertex -4");
    check_refused("a.obj", corners + "vt 0 0\nf 1/1 2/2 3/1\n", "a.obj:5: face uses UV 2");
    check_refused("a.obj", corners + "f 1 2 3x\n", "a.obj:4: '3x'");
    check_refused("a.obj", corners + "f 1 2", "cut off");
    check_refused("a.obj", corners + "vt 0 0\nf 1/1 2/1 3", "cut off");
    check_refused("a.obj", corners + "v 1 2", "cut off");
    check_refused("a.obj", "v 1 2 nan\n" + triangle, "a.obj:1: a coordinate is NaN");
    check_refused("a.obj", corners + "f 1 2-1 3\n", "a.obj:4: '2-1'");
    check_refused("a.obj", corners + "f\n", "cut off");
    check_refused("a.obj", triangle + std::string(9, '\0') + std::string(2000, '\n'), "a.obj:5:");
    check_refused("a.obj", widened(triangle, 2, 0), "without its byte-order mark");
    check_refused("a.obj", "\xff\xfe" + widened(triangle, 2, 0) + "\x01\xd8", "not the UTF-16");
    check_refused("a.obj", "v 1 2 1e999\n", "infinite");
    check_refused("a.obj", "v 1 2 1e61\n", "limit");
    check_refused("a.obj", "v 1 2 1,234.5\n", "'1,234.5' is not a number");
    check_refused("a.obj", "v 1 2 3 v 4 5 6\n", "'v' is not a number");
    check_refused("a.obj", "v1 2 3\n" + triangle, "a.obj:1:");
    check_refused("a.obj", "# nothing\n", "no points and no faces");
}

TEST_CASE("UVs follow their corners through triangulation") {
    const Soup soup =
        load("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nvt 0 0\nvt 2 1\nvt 4 0\nvt 2 3\nf 1/1 2/2 3/3 4/4\n");
    CHECK(area_of(soup) == 4);
    REQUIRE(soup.uvs.size() == 2);
    for (std::size_t i = 0; i < 6; ++i) {
        const Vec3 position = soup.positions[soup.triangles[i / 3][i % 3]];
        CHECK(soup.uvs[i / 3][i % 3] == glm::vec2(position.x, 1 - position.y));
    }
}

TEST_CASE("names keep their bytes and are matched by them") {
    // Two Cyrillic names in Windows-1251 and a Finnish one in Latin-1.
    const std::string table = "\xd1\xf2\xee\xeb";
    const std::string chair = "\xd1\xf2\xf3\xeb";
    const std::string head = "p\xe4\xe4";
    const TempFolder folder;
    folder.write("a.mtl", "newmtl " + table + "\nKd 1 0 0\nnewmtl " + chair + "\nKd 0.25\nnewmtl bare\n");
    const Soup soup =
        load_file(folder.write("a.obj", "mtllib a.mtl\n" + corners + "o left leg\nf 1 2 3\nf 1 2 3\ng " + head +
                                            " 椅子\nusemtl " + chair + "\nf 1 2 3\ng\nusemtl bare\nf 1 2 3\n"));
    REQUIRE(soup.parts.size() == 3);
    CHECK(soup.parts[0].name == "left leg");
    CHECK(soup.parts[0].triangle_count == 2);
    CHECK(soup.parts[1].name == head + " 椅子");
    CHECK(soup.parts[1].first_triangle == 2);
    CHECK(soup.parts[2].name.empty());
    CHECK(soup.materials.at(soup.parts[1].material).base_color == glm::vec4(0.25, 0.25, 0.25, 1));
    CHECK(soup.materials.at(soup.parts[2].material).base_color == Material().base_color);
    CHECK(soup.warnings.empty());
}

TEST_CASE("side files are found under the names that other systems gave them") {
    const TempFolder folder;
    const auto library = folder.write("my lib.mtl", "\xef\xbb\xbfNEWMTL red oak\r\nKd 0,5 0,25 1\r\nd 0.75\r\n"
                                                    "newmtl a\nmap_Kd -clamp on MAPS\\Oak Bark.TGA\n"
                                                    "newmtl b\nmap_Kd C:\\art\\椅.tga\nnewmtl unused\nmap_Kd no.png\n");
    const auto bark = folder.write("maps/oak bark.tga", tga(3, {1, 2, 3}));
    const auto wood = folder.write("textures/椅.tga", tga(1, {9}));
    const Soup soup = load_file(folder.write("a.obj", "usemtl red oak\n" + triangle +
                                                          "usemtl a\nf 1 2 3\nusemtl b\nf 1 2 3\nmtllib my lib.mtl\n"));
    CHECK(soup.warnings.empty());
    const auto same_file = [](const auto& a, const auto& b) { return std::filesystem::equivalent(a, b); };
    CHECK(std::ranges::equal(soup.side_files, std::vector{library, bark, wood}, same_file));
    REQUIRE(soup.materials.size() == 3);
    CHECK(soup.materials[0].base_color == glm::vec4(0.5, 0.25, 1, 0.75));
    CHECK(soup.materials[0].alpha_mode == AlphaMode::blend);
    CHECK(soup.materials[1].wrap_u == Wrap::clamp);
    CHECK(soup.materials[1].texture->rgba == Texels{3, 2, 1, 255});
}

TEST_CASE("a side file that is missing or not a regular local file is a warning") {
    CHECK(warns(load("a.obj", "mtllib no such.mtl\n" + triangle), "'no such.mtl' was not found"));
    CHECK(warns(load("a.obj", "mtllib " + null_device + "\n" + triangle), "not a regular file"));
    CHECK(warns(load("a.obj", "mtllib https://example.invalid/a.mtl\n" + triangle), "not a local file"));
    CHECK(material_of("map_Kd c.tga", "not an image").texture == nullptr);
    std::string huge = tga(1, {0});
    huge[13] = huge[15] = 0x7f;
    CHECK(material_of("map_Kd c.tga", huge).texture == nullptr);
}

TEST_CASE("map_d cuts out by its alpha or else by its brightness") {
    const std::string blue = tga(3, {200, 0, 0});
    const Material by_brightness = material_of("map_Kd c.tga\nmap_d o.tga", blue, tga(1, {255, 0}));
    CHECK(by_brightness.alpha_mode == AlphaMode::mask);
    CHECK(by_brightness.texture->rgba == Texels{0, 0, 200, 255, 0, 0, 200, 0});
    CHECK(material_of("map_d o.tga", "", tga(4, {0, 0, 0, 255, 9, 9, 9, 7})).texture->rgba ==
          Texels{255, 255, 255, 255, 255, 255, 255, 7});
    CHECK(material_of("map_Kd c.tga\nmap_d c.tga", blue).alpha_mode == AlphaMode::opaque);
    CHECK(material_of("map_Kd c.tga", tga(4, {1, 2, 3, 0})).alpha_mode == AlphaMode::opaque);
}

TEST_CASE("a map's scale and offset may leave out their last numbers") {
    const TempFolder folder;
    folder.write("grey.tga", tga(1, {128}));
    const auto obj =
        folder.write("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1\n");
    for (const std::string options : {"-s 2 1 1 -o 0.5 0 0", "-s 2 1 -o 0.5 0", "-clamp off -o 0.5 -s 2"}) {
        INFO(options);
        folder.write("a.mtl", "newmtl m\nmap_Kd " + options + " grey.tga\n");
        const Soup soup = load_file(obj);
        CHECK(soup.materials.at(0).texture != nullptr);
        CHECK(soup.uvs.at(0)[0] == glm::vec2(2.5, 0));
    }
}

TEST_CASE("an OBJ's objects and groups are nodes") {
    const auto read = [](const std::string& lines) {
        return load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + replaced(replaced(lines, "F", "f 1 2 3"), ";", "\n"));
    };
    CHECK(tree_of(read("o a;F;usemtl m;F;o empty;o b;F;o b;F")) == "a=2 b=1 b=1");
    CHECK(tree_of(read("F;g a;F;g left b;F;g a;F;g;F")) == "default=2 a=2 left b=1");
    CHECK(tree_of(read("o a;F;g x;F;g;F;g x;F;o b;F;o c;g x;F")) == "a:assembly=2 a/x=2 b=1 c:assembly c/x=1");
    CHECK(tree_of(read("g default;g town house;F;g default;g UCX_house town;F")) == "house=1 UCX_house=1");
    CHECK(tree_of(read("g default;g LOD_0 a_LOD0 a;F;g a_LOD1 LOD_1 a;F;g set UCX_a;F")) ==
          "a_LOD0=1 a_LOD1=1 UCX_a=1");
    CHECK(tree_of(read("g wheel 1;F;g wheel 2;F")) == "wheel 1=1 wheel 2=1");
    const Soup bare = read("g;F;o unused");
    CHECK(bare.nodes.empty());
    CHECK(bare.parts.at(0).node == no_index);
}
