#include "engine/export/formats/fbx/document.hpp"
#include "engine/io/load.hpp"
#include "tests/engine/export/gate.hpp"
#include "tests/engine/export/peer.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

using namespace hullscope;
using namespace hullscope::testing;
using doctest::Approx;

namespace {

/// A text FBX of the cube from 0 to 1, which Model 2 places, with more objects and connections.
std::string text_fbx(std::string_view objects, std::string_view connections, std::string_view settings = "") {
    return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
	FBXVersion: 7400
}}
GlobalSettings:  {{
	Properties70:  {{
		P: "UnitScaleFactor", "double", "Number", "",100
		{}
	}}
}}
Objects:  {{
	; a comment: with "marks" {{
	Geometry: 1, "Geometry::cube", "Mesh" {{
		Vertices: *24 {{
			a: 0,0,0,1,0,0,1,1,0,0,1,0,
0,0,1,1,0,1,1,1,1,0,1,1
		}}
		PolygonVertexIndex: *24 {{
			a: 0,3,2,-2,4,5,6,-8,0,1,5,-5,1,2,6,-6,2,3,7,-7,3,0,4,-8
		}}
	}}
	{}
}}
Connections:  {{
	C: "OO",1,2
	{}
}}
)",
                       settings, objects, connections);
}

std::string model(int id, std::string_view name, std::string_view properties = "", std::string_view kind = "Mesh") {
    return fmt::format("Model: {}, \"Model::{}\", \"{}\" {{\nVersion: 232\nProperties70:  {{\n{}}}\n}}\n", id, name,
                       kind, properties);
}

std::string vector(std::string_view name, std::string_view values) {
    return fmt::format("P: \"{}\", \"Vector3D\", \"Vector\", \"\",{}\n", name, values);
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return text;
}

} // namespace

TEST_CASE("a text FBX keeps its text, and hulls follow pivots, geometric transforms and namespaces") {
    // A quarter turn about z, around the pivot (1, 0, 0), takes the mesh's x from 2..3 to y from 1..2.
    const std::string objects =
        model(2, "kit:Door",
              vector("RotationPivot", "1,0,0") + vector("Lcl Rotation", "0,0,90") +
                  vector("GeometricTranslation", "2,0,0")) +
        model(3, "Mirror", vector("Lcl Translation", "0,0,10") + vector("Lcl Scaling", "-1,1,1"));
    const std::string original = text_fbx(objects, "C: \"OO\",2,0\nC: \"OO\",3,0\nC: \"OO\",1,3");
    const TempFolder folder;
    const MadeFile file = exported(folder.write("door.fbx", original), for_unreal);
    CHECK(file.notes.empty());
    CHECK(without_spaces(file.bytes).starts_with(without_spaces(original.substr(0, original.find("}\nConnections")))));

    const PeerScene scene = read_by_peer(file.bytes, SceneFormat::fbx);
    CHECK(scene.names() == Names{"Mirror", "UCX_Mirror_00", "kit:Door", "kit:UCX_Door_00"});
    CHECK(scene.nodes.at("kit:UCX_Door_00").parent == "kit:Door");
    check_box(scene.nodes.at("kit:UCX_Door_00"), {0, 1, 0}, {1, 2, 1});
    check_box(scene.nodes.at("UCX_Mirror_00"), {-1, 0, 10}, {0, 1, 11});
    CHECK(scene.nodes.at("UCX_Mirror_00").own_volume == Approx(1));

    const MadeFile again = exported(folder.write("again.fbx", file.bytes), for_unreal);
    CHECK(without_spaces(again.bytes) == without_spaces(file.bytes));
    CHECK(again.notes == Names{"replaced the earlier collision 'kit:UCX_Door_00' and 'UCX_Mirror_00'"});
}

TEST_CASE("the hulls of an FBX's LOD group stand beside it, in the file's own axes") {
    const std::string objects =
        model(4, "Rock", vector("Lcl Translation", "5,0,0") + vector("Lcl Rotation", "90,0,0"), "LodGroup") +
        model(2, "Rock_LOD0") + model(3, "Rock_LOD1");
    const std::string x_up =
        "P: \"UpAxis\", \"int\", \"Integer\", \"\",0\nP: \"CoordAxis\", \"int\", \"Integer\", \"\",1";
    const TempFolder folder;
    for (const std::string& settings : {std::string(), x_up}) {
        const std::string original =
            text_fbx(objects, "C: \"OO\",4,0\nC: \"OO\",2,4\nC: \"OO\",3,4\nC: \"OO\",1,3", settings);
        const PeerScene scene =
            read_by_peer(exported(folder.write("rock.fbx", original), for_unreal).bytes, SceneFormat::fbx);
        CHECK(scene.names() == Names{"Rock", "Rock_LOD0", "Rock_LOD1", "UCX_Rock_LOD0_00"});
        CHECK(scene.nodes.at("UCX_Rock_LOD0_00").parent.empty());
        check_box(scene.nodes.at("UCX_Rock_LOD0_00"), scene.nodes.at("Rock_LOD0").box.min,
                  scene.nodes.at("Rock_LOD0").box.max);
    }
}

TEST_CASE("hulls are named after the mesh within a level, as Maya nests it, and are replaced under that name") {
    const std::string original = text_fbx(model(4, "Group", "", "LodGroup") + model(5, "LOD_0", "", "Null") +
                                              model(2, "Rock") + model(3, "Tree"),
                                          "C: \"OO\",4,0\nC: \"OO\",5,4\nC: \"OO\",2,5\nC: \"OO\",3,0\nC: \"OO\",1,3");
    const TempFolder folder;
    const std::string first = exported(folder.write("a.fbx", original), for_unreal).bytes;
    CHECK(exported(folder.write("b.fbx", first), for_unreal).notes ==
          Names{"replaced the earlier collision 'UCX_Tree_00' and 'UCX_Rock_00'"});
}

TEST_CASE("a text FBX whose braces do not match is refused, so that none of it is lost") {
    CHECK_THROWS_WITH(writers::fbx::read_text("A: 1\n}\nB: 2\n"), "line 2 is not the start of a record");
    CHECK_THROWS(writers::fbx::read_text("A: {\nB: 2\n"));
}

TEST_CASE("earlier collision that holds an object stays as an empty node, and a shared geometry stays too") {
    const std::string original = text_fbx(
        model(2, "Crate") + model(3, "UCX_Crate_00", vector("Lcl Translation", "0,7,0")) + model(4, "UBX_Crate_01"),
        "C: \"OO\",3,0\nC: \"OO\",2,3\nC: \"OO\",4,0\nC: \"OO\",1,3\nC: \"OO\",1,4");
    const TempFolder folder;
    const PeerScene scene = read_by_peer(exported(folder.write("a.fbx", original), for_unreal).bytes, SceneFormat::fbx);
    CHECK(scene.names() == Names{"Crate", "UCX_Crate_00", "former_collision"});
    CHECK(scene.nodes.at("former_collision").positions.empty());
    check_box(scene.nodes.at("Crate"), {0, 7, 0}, {1, 8, 1});
    check_box(scene.nodes.at("UCX_Crate_00"), {0, 7, 0}, {1, 8, 1});
}

TEST_CASE("Unreal is not given a hull under another mesh's name, and namesakes are reported") {
    const std::string original =
        text_fbx(model(2, "Rock") + model(3, "Rock_00") + model(4, "a:Pit") + model(5, "b:Pit"),
                 "C: \"OO\",2,0\nC: \"OO\",3,0\nC: \"OO\",4,0\nC: \"OO\",5,0\n"
                 "C: \"OO\",1,3\nC: \"OO\",1,4\nC: \"OO\",1,5");
    const TempFolder folder;
    const MadeFile file = exported(folder.write("a.fbx", original), for_unreal);
    const PeerScene scene = read_by_peer(file.bytes, SceneFormat::fbx);
    CHECK(scene.nodes.at("UCX_Rock_01").parent == "Rock");
    CHECK(scene.nodes.at("UCX_Rock_00_00").parent == "Rock_00");
    CHECK(file.notes.at(0).find("several are named 'b:Pit'") != std::string::npos);
}

TEST_CASE("an FBX in another folder still finds its textures") {
    const std::string original = text_fbx(model(2, "Crate") + R"(Material: 3, "Material::oak", "" {
        }
        Texture: 4, "Texture::oak", "" {
            FileName: "C:\art\oak.png"
            RelativeFilename: "maps\oak.png"
        })",
                                          "C: \"OO\",2,0\nC: \"OO\",3,2\nC: \"OP\",4,3, \"DiffuseColor\"");
    const TempFolder folder;
    const std::filesystem::path input = folder.write("in/crate.fbx", original);
    folder.write("in/maps/oak.png", encode_png({1, 1, {1, 2, 3, 255}}));
    const auto written_to = [&](const char* place) {
        return exported(load_file(input), for_unreal, input, FileContent::with_render_mesh, folder.path() / place);
    };
    CHECK(written_to("out/props").bytes.find(R"(RelativeFilename: "../../in/maps/oak.png")") != std::string::npos);
    CHECK(written_to("out/props").notes.size() == 1);
    folder.write("copy/maps/oak.png", "");
    for (const char* place : {"in", "copy"}) {
        CHECK(written_to(place).bytes.find(R"(RelativeFilename: "maps\oak.png")") != std::string::npos);
        CHECK(written_to(place).notes.empty());
    }
}

TEST_CASE("a binary FBX keeps its version and its records, with offsets of either size") {
    const TempFolder folder;
    const std::string made = exported(write_gate(folder), for_unreal).bytes;
    for (const std::uint32_t version : {7400, 7500}) {
        writers::fbx::Document document = writers::fbx::read_binary(made);
        document.version = version;
        const std::string original = binary_file(document);
        HullRequest request = for_unreal;
        request.max_vertices = 4;
        const std::string bytes = exported(folder.write("gate.fbx", original), request).bytes;
        CHECK(io::load<std::uint32_t>(&bytes[23]) == version);
        const PeerScene before = read_by_peer(original, SceneFormat::fbx);
        const PeerScene after = read_by_peer(bytes, SceneFormat::fbx);
        CHECK(after.names() == before.names());
        CHECK(after.embedded_images == 1);
        CHECK(after.nodes.at("Left").positions == before.nodes.at("Left").positions);
        CHECK(after.nodes.at("Left").uv_sets == before.nodes.at("Left").uv_sets);
        CHECK(after.nodes.at("UCX_Left_00").own_volume == Approx(200 * 300 * 100 / 3.0)); // the largest tetrahedron
    }
}

TEST_CASE("a skinned FBX keeps its skin, and its hull fits the pose") {
    const TempFolder folder;
    const MadeFile file = exported(data_file("formats/posed.fbx"), for_unreal);
    const Soup before = load_file(data_file("formats/posed.fbx"));
    const Soup after = load_file(folder.write("posed.fbx", file.bytes));
    CHECK(measured_parts(after).triangles.size() == before.triangles.size());
    CHECK(distance(bounding_box(after.positions).min, bounding_box(before.positions).min) <
          0.01 * length(bounding_box(before.positions).size()));
    CHECK(file.notes == Names{"the hulls fit the file's own pose, and follow no skin or morph"});
}

TEST_CASE("an FBX that is cut off anywhere is refused or read, and never read past its end") {
    const TempFolder folder;
    const std::string binary = exported(write_gate(folder), for_unreal).bytes;
    const std::string text = text_fbx(model(2, "Crate"), "");
    std::size_t refused = 0;
    for (std::size_t size = 0; size < binary.size(); size += 7) {
        try {
            writers::fbx::read_binary(std::string(binary, 0, size));
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    CHECK(refused > binary.size() / 8);
    for (std::size_t size = 0; size < text.size(); ++size) {
        try {
            writers::fbx::read_text(std::string(text, 0, size));
        } catch (const std::runtime_error& error) {
            CHECK(std::string_view(error.what()).starts_with("line "));
        }
    }
}
