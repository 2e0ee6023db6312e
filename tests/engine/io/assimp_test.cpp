#include "tests/engine/io/reading.hpp"

using namespace hullscope;
using namespace hullscope::testing;

TEST_CASE("FBX and COLLADA keep their unit and axes and cut-outs") {
    for (const std::string name : {"formats/leaf.fbx", "formats/leaf.dae"}) {
        INFO(name);
        const Soup soup = load_file(data_file(name));
        CHECK(soup.positions == Points{{0, 0, 10}, {2, 1, 10}, {4, 0, 10}, {2, 3, 10}});
        CHECK(area_of(soup) == 4);
        CHECK(*soup.metres_per_unit == doctest::Approx(0.0254).epsilon(1e-15));
        CHECK(soup.up == UpAxis::z);
        CHECK(soup.parts.at(0).name == "leaf");
        const Material& material = soup.materials.at(soup.parts.at(0).material);
        CHECK(material.alpha_mode == AlphaMode::mask);
        REQUIRE(material.texture != nullptr);
        CHECK(material.texture->rgba == std::vector<std::uint8_t>{0, 255, 0, 255, 0, 255, 0, 0});
        CHECK(load("no extension", "\xef\xbb\xbf" + contents_of(data_file(name))).positions == soup.positions);
    }
}

TEST_CASE("COLLADA is read in the encoding that it declares") {
    const std::string text =
        replaced(contents_of(data_file("formats/leaf.dae")), R"(name="green")", "name=\"gr\xfcn\"");
    CHECK(load("a.dae", replaced(text, "utf-8", "ISO-8859-1")).materials.at(0).name == "grün");
    CHECK(load("a.dae", text).materials.at(0).name == "gr\xfcn");
}

TEST_CASE("COLLADA with X up is stood upright") {
    const Soup soup = load("a.dae", replaced(contents_of(data_file("formats/leaf.dae")), "Z_UP", "X_UP"));
    CHECK(soup.up == UpAxis::y);
    CHECK(soup.positions.at(2).y == 4);
}

TEST_CASE("COLLADA that Assimp would misread is refused with its line") {
    const std::string text = contents_of(data_file("formats/leaf.dae"));
    check_refused("a.dae", text.substr(0, text.size() / 2), "cut off");
    check_refused("a.dae", replaced(text, "4 0 0", "4x 0 0"), "a.dae:18: '4x' is not a number");
    check_refused("a.dae", replaced(text, "4 0 0", "nan 0 0"), "NaN");
    check_refused("a.dae", replaced(text, "0 1 2 3", "0 1 2 -3"), "'-3' is not an index");
    check_refused("a.dae", replaced(text, R"(count="12")", R"(count="2000000000")"), "more than the file can hold");
    check_refused("a.dae", replaced(text, "</node>", R"(<instance_node url="#leaf"/></node>)"), "cycle");
}

TEST_CASE("an FBX mesh that Assimp would misread or leave out is refused") {
    const std::string text = contents_of(data_file("formats/leaf.fbx"));
    check_refused("a.fbx", replaced(text, "0,0,0,2,1", "0,0,0,2x,1"), "a.fbx:17: '2x' is not a number");
    check_refused("a.fbx", replaced(text, "0,1,2,-4", "0,1,9,-4"), "index out of range");
}

TEST_CASE("an FBX at map coordinates is warned of") {
    const std::string text = contents_of(data_file("formats/leaf.fbx"));
    CHECK_FALSE(warns(load("a.fbx", text), "32-bit"));
    CHECK(warns(load("a.fbx", replaced(text, "0,0,10", "512345.67,6123456.78,10")), "32-bit"));
}

TEST_CASE("an FBX that faces along X is turned to face the usual way") {
    const Soup soup = load("a.fbx", replaced(contents_of(data_file("formats/leaf.fbx")), R"(P: "UnitScaleFactor")",
                                             R"(P: "FrontAxis", "int", "Integer", "",0
                                                P: "UnitScaleFactor")"));
    CHECK(soup.up == UpAxis::z);
    CHECK(soup.positions == Points{{0, 0, 10}, {1, -2, 10}, {0, -4, 10}, {3, -2, 10}});
}

TEST_CASE("a skinned COLLADA mesh is placed by its bind shape and its joint") {
    std::string text = contents_of(data_file("formats/leaf.dae"));
    text = replaced(text, "<library_visual_scenes>", R"(<library_controllers><controller id="skin"><skin source="#dart">
        <bind_shape_matrix>2 0 0 0 0 2 0 0 0 0 2 0 0 0 0 1</bind_shape_matrix>
        <source id="joints"><Name_array id="j" count="1">bone</Name_array><technique_common>
          <accessor source="#j" count="1"><param name="JOINT" type="name"/></accessor></technique_common></source>
        <source id="poses"><float_array id="p" count="16">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</float_array><technique_common>
          <accessor source="#p" count="1" stride="16"><param type="float4x4"/></accessor></technique_common></source>
        <source id="weights"><float_array id="w" count="1">1</float_array><technique_common>
          <accessor source="#w" count="1"><param name="WEIGHT" type="float"/></accessor></technique_common></source>
        <joints><input semantic="JOINT" source="#joints"/><input semantic="INV_BIND_MATRIX" source="#poses"/></joints>
        <vertex_weights count="4"><input semantic="JOINT" source="#joints" offset="0"/>
          <input semantic="WEIGHT" source="#weights" offset="1"/><vcount>1 1 1 1</vcount><v>0 0 0 0 0 0 0 0</v>
        </vertex_weights></skin></controller></library_controllers><library_visual_scenes>)");
    text = replaced(text, R"(<node id="leaf")", R"(<node id="bone" sid="bone" name="bone" type="JOINT">
        <translate>5 0 0</translate></node><node id="leaf")");
    text = replaced(replaced(text, "instance_geometry", "instance_controller"), R"(url="#dart")", R"(url="#skin")");
    CHECK(load("a.dae", text).positions == Points{{5, 0, 0}, {9, 2, 0}, {13, 0, 0}, {9, 6, 0}});
    text = replaced(text, "<asset>", "<asset><contributor><authoring_tool>Blender 3.4</authoring_tool></contributor>");
    CHECK(load("a.dae", text).positions.at(0) == Vec3(5, 0, 10));
}
