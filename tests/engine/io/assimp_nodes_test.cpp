#include "tests/engine/io/reading.hpp"

#include <fmt/core.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

/// Builds on a file whose geometry 1, a quad, is on the model 2, "leaf".
class Fbx {
public:
    void add(int id, int parent, const char* name, std::string_view kind, std::string_view properties = "") {
        objects_ += fmt::format("Model: {}, \"Model::{}\", \"{}\" {{\nProperties70:  {{\n{}\n}}\n}}\n", id, name, kind,
                                properties);
        connect(id, parent);
        if (kind == "Mesh") {
            connect(1, id);
        }
    }

    void add_attribute(int id, int model, const char* kind) {
        objects_ += fmt::format("NodeAttribute: {}, \"NodeAttribute::\", \"{}\" {{\n}}\n", id, kind);
        connect(id, model);
    }

    [[nodiscard]] Soup read() const {
        const std::string text = contents_of(data_file("formats/leaf.fbx"));
        return load("a.fbx", replaced(text, "}\nConnections:  {\n", objects_ + "}\nConnections:  {\n" + connections_));
    }

private:
    void connect(int child, int parent) { connections_ += fmt::format("C: \"OO\",{},{}\n", child, parent); }

    std::string objects_;
    std::string connections_;
};

constexpr const char* invisible = R"(P: "Visibility", "Visibility", "", "A",0)";

} // namespace

TEST_CASE("an FBX's tree has the artist's names and no nodes for pivots") {
    Fbx fbx;
    fbx.add(10, 0, "a", "Null", R"(P: "RotationPivot", "Vector3D", "Vector", "",1,2,3
                                   P: "GeometricScaling", "Vector3D", "Vector", "",5,5,5
                                   P: "Lcl Scaling", "Lcl Scaling", "", "A",2,2,2)");
    fbx.add(12, 10, "twin", "Mesh");
    fbx.add(11, 10, "twin", "Mesh", invisible);
    fbx.add(13, 10, "twin001", "Mesh", R"(P: "GeometricScaling", "Vector3D", "Vector", "",1,3,1)");
    const Soup soup = fbx.read();
    CHECK(tree_of(soup) == "a a/twin=2 a/twin:hidden=2 a/twin001=2 leaf=2");
    CHECK(soup.nodes.at(0).mesh == no_index);
    CHECK(soup.nodes.at(1).mesh == soup.nodes.at(4).mesh);
    CHECK(soup.nodes.at(3).basis == glm::mat3(2, 0, 0, 0, 6, 0, 0, 0, 2));
}

TEST_CASE("an FBX's LOD group has its levels in order and none is hidden") {
    for (const std::string_view kind : {"LodGroup", "Null"}) {
        Fbx fbx;
        fbx.add(10, 0, "a", kind);
        if (kind == "Null") {
            fbx.add_attribute(20, 10, "LodGroup");
        }
        fbx.add(12, 10, "near", "Mesh", invisible);
        fbx.add(11, 10, "far", "Null", invisible);
        fbx.add(13, 11, "helper", "Mesh", invisible);
        CHECK(tree_of(fbx.read()) == "a:levels a/near=2 a/far a/far/helper:hidden=2 leaf=2");
    }
}

TEST_CASE("a COLLADA node that is reached twice is listed twice") {
    const std::string text = replaced(
        contents_of(data_file("formats/leaf.dae")), "</visual_scene>",
        R"(<node id="b" name="branch"><scale>2 2 2</scale><instance_node url="#leaf"/></node></visual_scene>)");
    const Soup soup = load("a.dae", text);
    CHECK(tree_of(soup) == "leaf=2 branch branch/leaf=2");
    CHECK(soup.nodes.at(0).mesh == soup.nodes.at(2).mesh);
    CHECK(soup.nodes.at(2).basis == glm::mat3(2));
    const std::string nameless = replaced(text, R"( name="leaf")", "");
    CHECK(load("a.dae", replaced(nameless, R"(id="dart")", R"(id="dart" name="blade")")).nodes.at(0).name == "blade");
}
