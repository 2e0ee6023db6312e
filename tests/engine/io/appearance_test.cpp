#include "tests/engine/io/promises.hpp"
#include "tests/engine/io/reading.hpp"

#include <set>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

constexpr Color red{255, 0, 0, 255};
constexpr Color green{0, 255, 0, 255};
constexpr Color blue{0, 0, 255, 255};
constexpr Color white{255, 255, 255, 255};

/// Checks that each corner has the value that `expected` lists for its vertex.
template <class Value>
void check_corners(const Soup& soup, const std::vector<std::array<Value, 3>>& entries,
                   const std::vector<Value>& expected) {
    REQUIRE(entries.size() == soup.triangles.size());
    for (std::size_t i = 0; i < 3 * entries.size(); ++i) {
        CHECK(entries[i / 3][i % 3] == expected.at(soup.triangles[i / 3][i % 3]));
    }
}

using Sides = std::multiset<std::pair<Index, Index>>;

Sides diagonals_of(const Soup& soup) {
    Sides sides;
    for (std::size_t i = 0; i < 3 * soup.appearance.diagonals.size(); ++i) {
        if (soup.appearance.diagonals[i / 3][i % 3]) {
            sides.emplace(soup.triangles[i / 3][i % 3], soup.triangles[i / 3][(i + 1) % 3]);
        }
    }
    return sides;
}

/// A dart, which can only be cut between its second and fourth corner.
const std::string dart = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\n";
const Sides dart_diagonals{{1, 3}, {3, 1}};

/// An FBX of that dart, with normals, colours and two UV sets.
std::string dressed_fbx() {
    const auto element = [](const std::string& kind, const std::string& index, const std::string& array) {
        return "LayerElement" + kind + ": " + index + " {\nMappingInformationType: \"ByPolygonVertex\"\n" +
               "ReferenceInformationType: \"Direct\"\n" + array + "\n}\nLayer: " + index +
               " {\nLayerElement: {\nType: \"LayerElement" + kind + "\"\nTypedIndex: " + index + "\n}\n}\n";
    };
    return replaced(contents_of(data_file("formats/leaf.fbx")), "LayerElementMaterial: 0",
                    element("Normal", "0", "Normals: *12 { a: 1,0,1,1,0,1,1,0,1,1,0,1 }") +
                        element("Color", "0", "Colors: *16 { a: 1,0,0,1,0,1,0,1,0,0,1,1,0.2,0.2,0.2,0.4 }") +
                        element("UV", "0", "UV: *8 { a: 0,0,0,0,0,0,0,0 }") +
                        element("UV", "1", "UV: *8 { a: 0,0,1,0,1,1,0,0.25 }") + "LayerElementMaterial: 0");
}

} // namespace

TEST_CASE("the sides inside a polygon are diagonals") {
    CHECK(diagonals_of(load("a.obj", dart + "f 1 2 4\nf 1 2 3 4\nf 2 3 4\n")) == dart_diagonals);
    CHECK(diagonals_of(load("a.off", "OFF\n4 1 0\n" + replaced(dart, "v ", "") + "4 0 1 2 3\n")) == dart_diagonals);
    CHECK(diagonals_of(load("a.dae", contents_of(data_file("formats/leaf.dae")))) == dart_diagonals);
    CHECK(load("a.obj", dart + "f 1 2 4\n").appearance.diagonals.empty());
}

TEST_CASE("an OBJ's normals stay with their corners") {
    const Soup soup = load("a.obj", dart + "vn 0 0 2\nvn 1 0 0\nvn nan 0 1\nvn 0 x\nf 1//1 2//2 3//-2 4//4\n");
    check_corners(soup, soup.appearance.normals, {{0, 0, 1}, {1, 0, 0}, {0, 0, 0}, {0, 0, 0}});
    const Soup mixed = load("a.obj", dart + "vn 0 0 1\nf 1 2 4\nf 1//1 2//1 4//1\nf 2 3 4\n");
    CHECK(mixed.appearance.normals.at(0)[0] == glm::vec3(0));
    CHECK(mixed.appearance.normals.at(1)[0] == glm::vec3(0, 0, 1));
    CHECK(mixed.appearance.normals.at(2)[0] == glm::vec3(0));
}

TEST_CASE("an OBJ's smoothing groups stand in for normals") {
    // Two faces at a right angle, of which the one that faces +z has two triangles at the first vertex.
    const std::string corner = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 5\ns 1\nf 1 2 3 4\n@\nf 1 4 5\n";
    const auto normal = [&](const char* line) {
        return load("a.obj", replaced(corner, "@", line)).appearance.normals.at(2)[0];
    };
    CHECK(distance(normal("s 1"), normalize(glm::vec3(1, 0, 1))) < 1e-6F);
    CHECK(normal("s 2") == glm::vec3(1, 0, 0));
    CHECK(normal("s off") == glm::vec3(1, 0, 0));
    CHECK(load("a.obj", dart + "s off\nf 1 2 4\n").appearance.normals.empty());
}

TEST_CASE("an OBJ's colours run to 1 or to 255") {
    const Soup soup = load("a.obj", "v 0 0 0 1 0 0\nv 2 1 0 0.2 0.4 1.1 0.6\nv 4 0 0 nan 0 0\nv 2 3 0 1\nf 1 2 3 4\n");
    check_corners(soup, soup.appearance.colors, {red, {51, 102, 255, 153}, white, white});
    const Soup bytes = load("a.obj", "v 0 0 0 1 0 1\nv 1 0 0\nv 0 1 0 0 255 0\nf 1 2 3\n");
    check_corners(bytes, bytes.appearance.colors, {{1, 0, 1, 255}, white, green});
}

TEST_CASE("a PLY has normals and the colours of its vertices or faces") {
    const std::string start =
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n";
    const std::string faces = "element face 2\nproperty list uchar int vertex_indices\n";
    const std::string colors = "property uchar red\nproperty uchar green\nproperty uchar blue\n";
    const std::string text = start + "property float nx\nproperty float ny\nproperty float nz\n" + colors + faces +
                             "end_header\n0 0 0 0 0 3 1 1 0\n1 0 0 0 1 0 0 ? 0\n0 1 0 ? 0 0 0 0 1\n3 0 1 2\n3 2 1 0\n";
    const Soup soup = load("a.ply", text);
    check_corners(soup, soup.appearance.normals, {{0, 0, 1}, {0, 1, 0}, {0, 0, 0}});
    check_corners(soup, soup.appearance.colors, {{1, 1, 0, 255}, white, {0, 0, 1, 255}});
    const Soup real = load("a.ply", replaced(text, "property uchar ", "property float diffuse_"));
    check_corners(real, real.appearance.colors, {{255, 255, 0, 255}, white, blue});
    const Soup binary =
        load("a.ply", replaced(start, "ascii", "binary_little_endian") + faces + colors + "end_header\n" +
                          bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) + bytes_of<std::uint8_t>({3}) +
                          bytes_of({0, 1, 2}) + bytes_of<std::uint8_t>({255, 0, 0, 3}) + bytes_of({2, 1, 0}) +
                          bytes_of<std::uint8_t>({0, 255, 0}));
    CHECK(binary.appearance.colors == std::vector<TriangleColors>{{red, red, red}, {green, green, green}});
}

TEST_CASE("an OFF has what its keyword announces and the colours of its faces") {
    const Soup soup = load("a.off", "STCNOFF\n3 1 0\n0 0 0 0 0 1 255 0 0 0.5 0\n1 0 0 0 0 1 0 255 0 1 0\n"
                                    "0 1 0 0 0 1 0 0 255 0 1\n3 0 1 2\n");
    CHECK(all_normals_are(soup, {0, 0, 1}));
    check_corners(soup, soup.appearance.colors, {red, green, blue});
    const Soup faces = load("a.off", "OFF\n3 3 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2 7\n3 2 1 0 0 0 1.0\n3 0 1 2\n");
    CHECK(faces.appearance.colors ==
          std::vector<TriangleColors>{{white, white, white}, {blue, blue, blue}, {white, white, white}});
}

TEST_CASE("an FBX's appearance follows its mesh through a mirror") {
    const std::string mirrored =
        replaced(dressed_fbx(), R"(P: "Lcl Translation")",
                 "P: \"Lcl Scaling\", \"Lcl Scaling\", \"\", \"A\",-2,1,1\nP: \"Lcl Translation\"");
    for (const auto& [text, normal] :
         {std::pair(dressed_fbx(), Vec3(1, 0, 1)), std::pair(mirrored, Vec3(-0.5, 0, 1))}) {
        const Soup soup = load("a.fbx", text);
        CHECK(all_normals_are(soup, normal));
        check_corners(soup, soup.appearance.colors, {red, green, blue, {51, 51, 51, 102}});
        REQUIRE(soup.appearance.further_uvs.size() == 1);
        check_corners(soup, soup.appearance.further_uvs[0], {{0, 1}, {1, 1}, {1, 0}, {0, 0.75}});
        CHECK(diagonals_of(soup) == dart_diagonals);
    }
}

TEST_CASE("a COLLADA mesh has normals and colours") {
    std::string text = replaced(contents_of(data_file("formats/leaf.dae")), "<vertices ", R"(<source id="both">
        <float_array id="values" count="12">1 0 0 0 1 0 0 0 1 1 0 0</float_array>
        <technique_common><accessor source="#values" count="4" stride="3">
          <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
        </accessor></technique_common></source><vertices )");
    text = replaced(text, "<vcount>", R"(<input semantic="NORMAL" source="#both" offset="0"/>
        <input semantic="COLOR" source="#both" offset="0"/><vcount>)");
    const Soup soup = load("a.dae", text);
    check_corners(soup, soup.appearance.normals, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}});
    check_corners(soup, soup.appearance.colors, {red, green, blue, red});
    CHECK(
        load("a.dae", replaced(text, "1 0 0 0 1 0 0 0 1 1 0 0", "0 0 0 0 0 0 0 0 0 0 0 0")).appearance.colors.empty());
}
