#include "engine/core/error.hpp"
#include "engine/mesh/extract.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/mesh/member_names.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

using namespace hullscope;

namespace {

struct File : Soup {
    Index group(FileNode node) {
        nodes.push_back(std::move(node));
        return static_cast<Index>(nodes.size() - 1);
    }

    /// A unit cube, which touches the one before it.
    Index cube(FileNode node) {
        const auto x = static_cast<double>(parts.size());
        append(*this, make_box({x, 0, 0}, {x + 1, 1, 1}), node.name);
        return parts.back().node = group(std::move(node));
    }

    /// Each object with its instances, and then the parts that are left out, with their owners.
    [[nodiscard]] std::string summary(Roles roles = Roles::heeded) const {
        const Outline outline = find_outline(*this, roles);
        std::vector<std::string> words;
        words.reserve(outline.members.size());
        for (const Object& object : outline.objects) {
            words.push_back(object.name +
                            (object.instances.size() > 1 ? fmt::format("*{}", object.instances.size()) : ""));
        }
        for (const Member& member : outline.members) {
            if (member.role != PartRole::measured) {
                words.push_back(fmt::format("{}({})>{}", name_of(member.role), member.name,
                                            member.owner != no_index ? outline.members[member.owner].name : ""));
            }
        }
        return fmt::format("{}", fmt::join(words, " "));
    }
};

File cubes(std::initializer_list<const char*> names) {
    File file;
    for (const char* name : names) {
        file.cube({name});
    }
    return file;
}

PartRole role_beside_a_crate(const char* name) {
    return find_outline(cubes({"Crate", name})).members.at(1).role;
}

} // namespace

TEST_CASE("roles are recognised by the names that Unreal and Godot look for") {
    for (const std::string name :
         {"UCX_Crate", "UBX_Crate_01", "USP_Crate", "UCP_Crate", "a:b:UCX_Crate_00", "Crate-colonly",
          "Crate_convcolonly", "Crate$occonly", "Level-NavMesh", "Crate-colonly.001", "Crate-COLONLY2"}) {
        CAPTURE(name);
        CHECK(role_beside_a_crate(name.c_str()) == PartRole::collision);
    }
    CHECK(role_beside_a_crate("Guide-noimp") == PartRole::hidden);
    CHECK(role_beside_a_crate("Guide_NoImp.002") == PartRole::hidden);
    for (const std::string name :
         {"Crate-col", "Crate-convcol", "colonly", "Cratecolonly", "Crate-colonly-a", "My_UCX_Crate", "UCX",
          "UCX_a:Crate", "Crate_LOD1", "Crate_LOD", "_LOD0", "Crate_LOD99999999999", ""}) {
        CAPTURE(name);
        CHECK(role_beside_a_crate(name.c_str()) == PartRole::measured);
    }
}

TEST_CASE("names that end in a level join the first level of their stem") {
    CHECK(cubes({"A_LOD1", "B_lod0", "A_LOD0", "B_lod1", "C_LOD1"}).summary() ==
          "B A C_LOD1 lod(A_LOD1)>A_LOD0 lod(B_lod1)>B_lod0");
    CHECK(cubes({"A_LOD0", "A_LOD0.001", "A_LOD1", "A_LOD1.001"}).summary() ==
          "A A.001 lod(A_LOD1)>A_LOD0 lod(A_LOD1.001)>A_LOD0.001");
    CHECK(cubes({"A_LOD0", "A_LOD0.001", "A_LOD1.001"}).summary() == "A A.001 lod(A_LOD1.001)>A_LOD0.001");
    CHECK(cubes({"A_Lodge_LOD0-col", "A_Lodge_LOD1", "A_Lodge_LOD2_old"}).summary() ==
          "A_Lodge-col A_Lodge_LOD2_old lod(A_Lodge_LOD1)>A_Lodge_LOD0-col");
    CHECK(cubes({"A_LOD0_Torus", "A_LOD1_Torus.001"}).summary() == "A_Torus lod(A_LOD1_Torus.001)>A_LOD0_Torus");
    CHECK(cubes({"A_LOD0_Bark", "A_LOD0_Leaf", "A_LOD1_Leaf"}).summary() ==
          "A_Bark A_Leaf lod(A_LOD1_Leaf)>A_LOD0_Leaf");
    CHECK(find_outline(cubes({"A_LOD10", "A_LOD0", "A_LOD2"})).members[1].levels == std::vector<Index>{1, 2, 0});
    CHECK(cubes({"A_LOD0", "A_LOD1"}).summary(Roles::ignored) == "A_LOD0 A_LOD1");

    File file;
    const Index left = file.group({"left"});
    const Index right = file.group({"right"});
    file.cube({"A_LOD0", left});
    file.cube({"A_LOD0.001", right});
    file.cube({"A_LOD1", right});
    CHECK(file.summary() == "A A.001 lod(A_LOD1)>A_LOD0.001");
}

TEST_CASE("a level is all that is below its node") {
    File file;
    const Index group = file.group({.name = "Car", .kind = FileNode::Kind::lod_group});
    const Index near = file.group({"near", group});
    file.cube({"body_LOD0", near});
    file.cube({"wheel_LOD0", near});
    file.cube({"UCX_body", group});
    file.cube({"body_LOD1", file.group({"far", group})});
    CHECK(file.summary() == "Car collision(UCX_body)>near lod(far)>near");
    CHECK(find_outline(file).members[0].triangles == 24);
}

TEST_CASE("the names of a LOD group's children put them in order") {
    File file;
    const Index group = file.group({.name = "Tyre", .kind = FileNode::Kind::lod_group});
    file.cube({"Tyre_LOD1", group});
    file.cube({"Tyre_LOD0", group});
    CHECK(file.summary() == "Tyre lod(Tyre_LOD1)>Tyre_LOD0");
}

TEST_CASE("hiding passes down the tree, and gives way to the other roles") {
    File file;
    file.cube({.name = "A_LOD0", .hidden = true}); // its maker was looking at the next level
    file.cube({"A_LOD1"});
    file.cube({.name = "UCX_A_00", .hidden = true});
    const Index helpers = file.group({.name = "helpers", .hidden = true});
    file.cube({"B_LOD0", helpers});
    file.cube({"B_LOD1", helpers});
    file.cube({"C"});
    CHECK(file.summary() == "A C lod(A_LOD1)>A_LOD0 collision(UCX_A_00)>A_LOD0 hidden(B_LOD0)> hidden(B_LOD1)>");
}

TEST_CASE("a group passes on Unreal's collision prefix, and nothing else does") {
    File file;
    file.cube({"lamp", file.cube({"post-colonly"})});
    file.cube({"box", file.group({"inner", file.group({"UCX_lamp"})})});
    file.cube({"floor", file.group({"Level_NavMesh"})});
    CHECK(file.summary() == "lamp floor collision(post-colonly)> collision(box)>");
}

TEST_CASE("an assembly is one object, without those of its parts that have roles") {
    File file;
    const Index table = file.group({.name = "Table", .kind = FileNode::Kind::assembly});
    file.cube({"top", table});
    file.cube({"UCX_top", table});
    file.cube({"legs", table});
    file.cube({"Chair"});
    CHECK(file.summary() == "Table Chair collision(UCX_top)>Table");
}

TEST_CASE("a file of nothing but parts with roles is measured whole") {
    const File file = cubes({"UCX_A_00", "B-noimp"});
    CHECK(file.summary() == "UCX_A_00 B-noimp");
    CHECK(measured_parts(file).triangles.size() == 24);
}

TEST_CASE("a mesh that is placed at one scale is one object, however it is turned or mirrored") {
    const glm::mat3 turn(glm::rotate(glm::mat4(1), 0.7F, {1, 2, 3}));
    const glm::mat3 stretch{2, 0, 0, 0, 1, 0, 0, 0, 1};
    File file;
    file.cube({.name = "a", .mesh = 0});
    file.cube({.name = "turned", .mesh = 0, .basis = turn});
    file.cube({.name = "mirrored", .mesh = 0, .basis = -turn});
    file.cube({.name = "larger", .mesh = 0, .basis = turn * 1.001F});
    file.cube({.name = "long", .mesh = 0, .basis = stretch});
    file.cube({.name = "long and turned", .mesh = 0, .basis = turn * stretch});
    file.cube({.name = "skewed", .mesh = 0, .basis = stretch * turn});
    file.cube({.name = "other", .mesh = 1});
    CHECK(file.summary() == "a*3 larger long*2 skewed other");
}

TEST_CASE("a soup without nodes is one object, and a cloud is none") {
    const Soup box = make_box(Vec3(0), Vec3(1));
    const Outline outline = find_outline(box);
    REQUIRE(outline.objects.size() == 1);
    CHECK(extract(box, outline, outline.objects[0].instances).triangles == box.triangles);
    CHECK(find_outline({.positions = box.positions}).members.empty());
}

TEST_CASE("a member is extracted with its own vertices, materials and appearance") {
    File file = cubes({"a", "b", "c"});
    file.materials = {{"unused"}, {"wood"}};
    file.parts[1].material = 1;
    file.uvs.resize(36);
    file.uvs[12][0] = {0.5F, 0.25F};
    file.appearance.diagonals.resize(36);
    file.appearance.diagonals[23][2] = true;
    const Soup b = extract(file, find_outline(file), std::array<Index, 1>{1});
    const Soup box = make_box({1, 0, 0}, {2, 1, 1});
    CHECK(b.positions == box.positions);
    CHECK(b.triangles == box.triangles);
    CHECK(b.materials.size() == 1);
    CHECK(b.materials.at(b.parts.at(0).material).name == "wood");
    CHECK(b.uvs.at(0)[0].y == 0.25F);
    CHECK(b.appearance.diagonals.at(11)[2]);

    file.triangles[12][0] = 999;
    CHECK_THROWS_AS(extract(file, find_outline(file), std::array<Index, 1>{1}), Error);
}

TEST_CASE("the vertices of parts that are left out are not reported as unused, but stray ones are") {
    File file = cubes({"UCX_a", "a"});
    file.positions.emplace_back(9);
    const Mesh mesh = weld(measured_parts(file));
    CHECK(mesh.triangles.size() == 12);
    CHECK(mesh.dropped.unused_vertices == 1);
}

TEST_CASE("members that are welded apart share nothing") {
    const File file = cubes({"a", "b"});
    CHECK(weld(file).positions.size() == 12);
    const std::vector<Mesh> apart = weld_each(file, find_outline(file), std::array<Index, 2>{0, 1}, {});
    CHECK(apart.at(1).positions.size() == 8);
    CHECK(apart.at(1).triangles.size() == 12);
}

TEST_CASE("every member has a name that finds it, and a name that fits several is refused") {
    File file = cubes({"Cube", "A_LOD0", "A_LOD1", "Cube", "UCX_A", ""});
    file.cube({.name = "Tree", .mesh = 0});
    file.cube({.name = "Tree", .mesh = 0});
    const Outline outline = find_outline(file);
    for (Index member = 0; member < outline.members.size(); ++member) {
        CHECK(member_named(outline, address_of(outline, member), "f") == member);
    }
    CHECK(member_named(outline, "A", "f") == 1);
    CHECK(member_named(outline, "A_LOD0", "f") == 1);
    CHECK(member_named(outline, "Tree", "f") == 6);
    CHECK(member_named(outline, "Tree#2", "f") == 7);
    CHECK_THROWS_WITH(member_named(outline, "Cube", "f"),
                      "f: 2 objects are named 'Cube'; choose among 'Cube#1', 'Cube#2'");
    for (const char* wrong : {"cube", "Cube#0", "Cube#3", "Cube#", "Cube#1x"}) {
        CHECK_THROWS_WITH(member_named(outline, wrong, "f"),
                          doctest::Contains("it has 'Cube#1', 'A', 'Cube#2', 'Tree'"));
    }
}
