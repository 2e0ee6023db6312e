#include "tests/app/inspect/meshes.hpp"
#include "tests/app/slashes.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <numbers>

using namespace hullscope;
using namespace hullscope::testing;
using nlohmann::json;

namespace {

json inspected(Words arguments) {
    arguments.insert(arguments.begin(), {"inspect", "--json"});
    return json::parse(run_hullscope(arguments).out).at("files").at(0);
}

} // namespace

TEST_CASE("the JSON of a ring") {
    const TempFolder folder;
    const json ring = inspected({folder.write("ring.obj", ring_obj())});
    const json topology = json::parse(R"({"vertices": 288, "edges": 864, "faces": 576, "euler": 0, "components": 1,
        "patches": 1, "boundary_loops": 0, "orientable": true, "genus": 1, "nonmanifold_edges": 0,
        "nonmanifold_vertices": 0, "flipped_faces": 0, "inside_out_patches": 0, "betti": [1, 2, 1], "openings": 1,
        "openings_from_materials": 0, "polygons": null})");
    CHECK(ring.at("topology") == topology);
    CHECK(ring.at("bounds").at("radius").get<double>() == doctest::Approx(1.3));
    CHECK(ring.at("bounds").at("min").at(1).get<double>() == doctest::Approx(-0.3));
    CHECK(ring.at("hull").at("vertices") == 24 * 7);
    CHECK(ring.at("lod").at("group") == "LargeProp");
    CHECK(ring.at("lod").at("shading") == "default_lit");
    CHECK(ring.at("warnings").empty());
    CHECK_FALSE(ring.contains("loops"));
}

TEST_CASE("a cube of six quads reads 8 − 12 + 6, beside its triangles") {
    const std::string cube = data_file("../../assets/samples/cube.obj");
    const json topology = inspected({cube}).at("topology");
    CHECK(topology.at("polygons") == json{{"edges", 12}, {"faces", 6}});
    CHECK(topology.at("edges") == 18);
    CHECK(topology.at("faces") == 12);
    const std::string text = run_hullscope({"inspect", cube}).out;
    CHECK(has(text, "8 − 12 + 6 = "));
    CHECK(has(text, "in triangles        8 vertices, 18 edges, 12 faces\n"));
}

TEST_CASE("the text names the figures and warnings go to standard error") {
    const TempFolder folder;
    const Finished run =
        run_hullscope({"inspect", folder.write("ring.obj", ring_obj()), "--unit", "mm", "--patches", "--loops"});
    CHECK(run.status == 0);
    CHECK(has(run.out, "Euler characteristic  0\n"));
    CHECK(has(run.out, "Genus                 1 (torus)\n"));
    CHECK(has(run.out, "LOD Group             SmallProp\n"));
    CHECK(has(run.out, "288  864  576  0"));
    CHECK(has(run.out, "tunnel"));
    CHECK(has(run.err, "ring.obj: it is only 2.6 mm across"));
}

TEST_CASE("loops are in metres") {
    const TempFolder folder;
    const json loops = inspected({folder.write("ring.obj", ring_obj()), "--loops", "--force-unit", "cm"}).at("loops");
    REQUIRE(loops.size() == 2);
    CHECK(loops[0].at("kind") == "handle");
    CHECK(loops[0].at("length").get<double>() * 100 ==
          doctest::Approx(24 * 0.3 * std::sin(std::numbers::pi / 12)).epsilon(0.005));
    CHECK(loops[1].at("kind") == "tunnel");
    const json& point = loops[1].at("curves").at(0).at(0);
    CHECK(std::hypot(point[0].get<double>(), point[2].get<double>()) * 100 == doctest::Approx(0.7));
}

TEST_CASE("the warning about a seam gives the argument that closes it") {
    const TempFolder folder;
    const std::string file = folder.write("quad.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 0.0000003 0\nv 1 1.0000003 0\n"
                                                      "v 0 1 0\nf 1 2 3\nf 4 5 6\n");
    CHECK(inspected({file}).at("topology").at("components") == 2);
    CHECK(has(inspected({file}).at("warnings").at(0).get<std::string>(), "--weld 1e-06 "));
    CHECK(inspected({file, "--weld", "1e-06"}).at("topology").at("vertices") == 4);
    CHECK(inspected({file, "--weld", "1e-06"}).at("warnings").empty());
}

TEST_CASE("a point cloud has no topology and no group") {
    const TempFolder folder;
    const json cloud = inspected({folder.write("cloud.xyz", "0 0 0\n1 0 0\n0 1 0\n0 0 6\n")});
    CHECK(cloud.at("topology").is_null());
    CHECK(cloud.at("lod").is_null());
    CHECK(cloud.at("hull").at("volume").get<double>() == doctest::Approx(1));
}

TEST_CASE("printed rules can be edited and used") {
    const TempFolder folder;
    const std::string ring = folder.write("ring.obj", ring_obj());
    std::string rules = run_hullscope({"inspect", "--print-rules"}).out;
    rules.replace(rules.rfind("LargeProp"), 9, "Furniture");
    const std::string file = folder.write("studio.toml", rules);
    CHECK(inspected({ring, "--rules", file}).at("lod").at("group") == "Furniture");
    CHECK(inspected({ring, "--rules", file, "--shading", "two_sided_foliage"}).at("lod").at("group") == "Foliage");
    CHECK(run_hullscope({"inspect", ring, "--rules", file, "--csv", file}).status == 1);
    CHECK(contents_of(file) == rules);

    const Finished wrong =
        run_hullscope({"inspect", ring, "--rules", folder.write("bad.toml", "[[rule]]\ngrop = 'A'")});
    CHECK(wrong.status == 1);
    CHECK(has(wrong.err, "bad.toml:2: a rule has no key 'grop'; did you mean 'group'?"));
    CHECK(run_hullscope({"inspect", ring, "--rules", folder.path()}).status == 1);
}

TEST_CASE("wrong usage has exit status 2") {
    for (const Words& arguments :
         {Words{"inspect"}, Words{"inspect", "a.obj", "--weld", "nan"}, Words{"inspect", "a.obj", "--unit", "ft"},
          Words{"inspect", "a.obj", "--shading", "foliage"},
          Words{"inspect", "a.obj", "--csv", "out", "--html", "./out"}}) {
        CHECK(run_hullscope(arguments).status == 2);
    }
}

TEST_CASE("a folder is audited in order and past bad files") {
    const TempFolder folder;
    folder.write("art/b/RINGS.OBJ", rings_obj());
    folder.write("art/a.obj", ring_obj());
    folder.write("art/b/bad.obj", "v 0 0 0\nf 1 2 3\n");
    folder.write("art/readme.txt", "not a mesh");
    const std::string art = folder.path() / "art";
    const Finished run = run_hullscope({"inspect", art, "--json", "--csv", folder.path() / "audit.csv"});
    CHECK(run.status == 1);
    const json files = json::parse(run.out).at("files");
    REQUIRE(files.size() == 3);
    CHECK(with_slashes(files[0].at("path")) == art + "/a.obj");
    CHECK(std::ranges::count_if(files, [](const json& file) { return file.contains("error"); }) == 1);
    const std::string csv = contents_of(folder.path() / "audit.csv");
    CHECK(csv.starts_with("path,group,vertices,"));
    CHECK(std::ranges::count(csv, '\n') == 4);
    CHECK(has(with_slashes(csv), "/a.obj,LargeProp,288,864,576,1,0,1,1,"));
    CHECK(has(csv, ",-6,4,4,"));
    CHECK(has(csv, "bad.obj:2"));
    CHECK(has(run_hullscope({"inspect", art}).out, "(failed)"));
}

TEST_CASE("an output never replaces an input and an empty folder replaces no output") {
    const TempFolder folder;
    const std::string ring = folder.write("art/ring.obj", ring_obj());
    CHECK(run_hullscope({"inspect", folder.path() / "art", "--html", ring}).status == 1);
    CHECK(contents_of(ring) == ring_obj());
    const std::filesystem::path earlier = folder.write("out/audit.csv", "earlier");
    CHECK(run_hullscope({"inspect", earlier.parent_path(), "--csv", earlier}).status == 1);
    CHECK(contents_of(earlier) == "earlier");
    const std::string library = folder.write("art/ring.mtl", "newmtl gold\n");
    folder.write("art/ring.obj", "mtllib ring.mtl\n" + ring_obj());
    CHECK(run_hullscope({"inspect", ring, "--csv", library}).status == 1);
    CHECK(contents_of(library) == "newmtl gold\n");
}

TEST_CASE("names stay text in the terminal and the sheet and the page") {
    const TempFolder folder;
    const std::string file = folder.write("art/<img src=x>\"\x1b[2J\xff;=1+1.obj", ring_obj());
    const std::string rules = folder.write("rules.toml", "[[rule]]\ngroup = '=SUM(1,2)<b>'");
    const Finished run = run_hullscope({"inspect", folder.path() / "art", "--rules", rules, "--csv",
                                        folder.path() / "audit.csv", "--html", folder.path() / "audit.html"});
    CHECK(run.status == 0);
    CHECK(has(run.out, "\\x1b[2J\\xff"));
    CHECK_FALSE(has(run_hullscope({"inspect", file}).out, "\x1b"));
    CHECK(has(inspected({file}).at("path").get<std::string>(), "\x1b[2J\xef\xbf\xbd"));
    CHECK(has(contents_of(folder.path() / "audit.csv"), R"(<img src=x>""\x1b[2J\xff;'=1+1.obj","'=SUM(1,2)<b>",288)"));
    const std::string page = contents_of(folder.path() / "audit.html");
    CHECK(has(page, "&#60;img src=x&#62;&#34;"));
    CHECK_FALSE(has(page, "<img src=x"));
    CHECK(has(page, ">=SUM(1,2)&#60;b&#62;</td>"));
}
