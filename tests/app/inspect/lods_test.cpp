// The chains, the checks and the thumbnails, as the program gives them.
#include "tests/app/inspect/meshes.hpp"
#include "tests/app/slashes.hpp"
#include "tests/app/yard.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using Json = nlohmann::json;

namespace {

Json inspected(Words arguments, int status = 0) {
    arguments.insert(arguments.begin(), {"inspect", "--json"});
    const Finished run = run_hullscope(arguments);
    CHECK(run.status == status);
    return Json::parse(run.out).at("files").at(0);
}

/// Two cubes that share an edge.
std::string hinge_obj() {
    Soup soup = make_box(Vec3(0), Vec3(1));
    append(soup, make_box({1, 1, 0}, {2, 2, 1}));
    return obj_of(soup);
}

} // namespace

TEST_CASE("--lods gives the group's chain in metres, at any scale") {
    const TempFolder folder;
    const std::string ring = folder.write("ring.obj", ring_obj());
    CHECK_FALSE(inspected({ring})["lod"].contains("chain"));
    const Json chain = inspected({ring, "--lods"})["lod"]["chain"];
    REQUIRE(chain.size() == 4);
    CHECK(chain[0]["triangles"] == 576);
    CHECK(chain[0]["error"] == 0);
    CHECK(chain[3]["target"] == 72);
    CHECK(chain[3]["triangles"] <= 72);
    const double error = chain[3]["error"];
    CHECK(error > chain[1]["error"]);
    CHECK(chain[3]["distance"].get<double>() == doctest::Approx(error * 540 * std::sqrt(3)));

    const Json scaled = inspected({ring, "--lods", "--scale", "4"});
    CHECK(scaled["lod"]["group"] == "LevelArchitecture");
    CHECK(scaled["lod"]["chain"][3]["error"].get<double>() == doctest::Approx(4 * error));
    CHECK(run_hullscope({"inspect", ring, "--scale", "0"}).status == 2);
    CHECK(has(run_hullscope({"inspect", ring, "--lods"}).out, "Unreal's own reducer will differ"));
}

TEST_CASE("a studio's group has the chain that its rules describe, or says that they do not") {
    const TempFolder folder;
    const std::string ring = folder.write("ring.obj", ring_obj());
    const std::string rule = "[[rule]]\ngroup = 'Hero'\n";
    const std::string bare = folder.write("bare.toml", rule);
    CHECK(inspected({ring, "--lods", "--rules", bare})["lod"]["chain"].empty());
    CHECK(has(run_hullscope({"inspect", ring, "--lods", "--rules", bare}).out, "add a [[group]]"));
    const std::string full = folder.write("full.toml", rule + "[[group]]\nname = 'Hero'\nlods = 2\nratio = 0.25");
    const Json chain = inspected({ring, "--lods", "--rules", full})["lod"]["chain"];
    REQUIRE(chain.size() == 2);
    CHECK(chain[1]["target"] == 144);
}

TEST_CASE("an object with LODs of its own has those as its chain") {
    const TempFolder folder;
    const Json yard = inspected({folder.write("yard.obj", yard_obj()), "--lods", "--objects"});
    const Json& tyre = yard["objects"][1]["lod"];
    CHECK(tyre["chain_source"] == "file");
    REQUIRE(tyre["chain"].size() == 2);
    CHECK(tyre["chain"][1]["triangles"] == 64);
    CHECK(tyre["group_chain"].size() == 4);
    CHECK(yard["objects"][0]["lod"]["chain_source"] == "group");
    CHECK(yard["lod"]["chain"][1]["triangles"] == 12 + 64 + 12);
}

TEST_CASE("a failed check gives exit status 3, and every output lists it") {
    const TempFolder folder;
    const std::string hinge = folder.write("Props/hinge.obj", hinge_obj());
    const std::string ring = folder.write("Props/ring.obj", ring_obj());
    const std::string elsewhere = folder.write("hinge.obj", hinge_obj());
    const std::string rules =
        folder.write("studio.toml",
                     "[[check]]\nmessage = '=Props must be <b>manifold'\npath = 'Props/**'\nnonmanifold_edges = '> 0'");
    CHECK(inspected({hinge, "--rules", rules}, 3)["failed_checks"] == Json{"=Props must be <b>manifold"});
    CHECK(inspected({ring, "--rules", rules})["failed_checks"] == Json::array());
    CHECK(inspected({elsewhere, "--rules", rules})["failed_checks"] == Json::array());
    CHECK(has(run_hullscope({"inspect", hinge, "--rules", rules}).out, "Failed check          =Props must be"));

    const TempFolder out;
    const Finished run = run_hullscope({"inspect", folder.path(), "--rules", rules, "--csv", out.path() / "a.csv",
                                        "--html", out.path() / "a.html", "--unreal", out.path() / "a.py"});
    CHECK(run.status == 3);
    CHECK(has(with_slashes(run.out), "<b>manifold  " + hinge));
    CHECK(has(run.err, "1 mesh fails a check"));
    CHECK(has(contents_of(out.path() / "a.csv"), "\"'=Props must be <b>manifold\""));
    CHECK(has(contents_of(out.path() / "a.html"), "Failed check: =Props must be &#60;b&#62;manifold"));
    CHECK(has(contents_of(out.path() / "a.py"), "hinge.obj: =Props must be <b>manifold\","));

    const std::string other = out.write("other/hinge.obj", hinge_obj()).parent_path();
    CHECK(has(run_hullscope({"inspect", other, "--rules", rules}).err, "no file's path matches Props/**"));
    CHECK_FALSE(has(run.err, "no file's path"));

    folder.write("damaged.obj", "f 1 2 3\n");
    CHECK(run_hullscope({"inspect", folder.path(), "--rules", rules}).status == 1);
}

TEST_CASE("checks can ask each object for collision and LODs") {
    const TempFolder folder;
    const std::string yard = folder.write("yard.obj", yard_obj());
    const std::string rules =
        folder.write("a.toml", "[[check]]\nmessage = 'collision'\nhas_collision = false\n[[check]]\nmessage = "
                               "'LODs'\nhas_lods = false\n[[check]]\nmessage = 'several'\nobjects = '> 1'");
    const Json each = inspected({yard, "--rules", rules, "--objects"}, 3);
    CHECK(each["objects"][0]["failed_checks"] == Json{"LODs"});
    CHECK(each["objects"][1]["failed_checks"] == Json{"collision"});
    CHECK(each["objects"][2]["failed_checks"].size() == 2);
    CHECK(each["failed_checks"].size() == 2);
    CHECK(inspected({yard, "--rules", rules}, 3)["failed_checks"].size() == 3);
}

TEST_CASE("a check can test every count of the topology under its name in the report") {
    const TempFolder folder;
    for (const char* name :
         {"cases/topo-flipped-faces.obj", "cases/topo-bowtie.obj", "cases/topo-disc-two-holes.obj",
          "cases/topo-duplicate-face.obj", "cases/topo-unreferenced.obj", "objects/obj-inside-out.obj"}) {
        const Json report = inspected({data_file(name)});
        std::string rules;
        Json all = Json::array();
        for (const char* part : {"topology", "dropped"}) {
            for (const auto& count : report[part].items()) {
                if (count.value().is_number()) {
                    rules +=
                        fmt::format("[[check]]\nmessage = '{0}'\n{0} = '== {1}'\n", count.key(), count.value().dump());
                    all.push_back(count.key());
                }
            }
        }
        CHECK(all.size() == 18);
        CHECK(inspected({data_file(name), "--rules", folder.write("a.toml", rules)}, 3)["failed_checks"] == all);
    }
}

TEST_CASE("the page has a picture for each row that could be read, as Python decodes it") {
    const TempFolder folder;
    folder.write("yard.obj", yard_obj());
    folder.write("hinge.obj", hinge_obj());
    folder.write("damaged.obj", "f 1 2 3\n");
    const std::string page = folder.path() / "a.html";
    run_hullscope({"inspect", folder.path(), "--objects", "--html", page});
    const char* count_pictures = R"py(
import base64, re, sys
texts = re.findall('src="data:image/png;base64,([^"]*)"', open(sys.argv[1], encoding="utf-8").read())
files = {base64.b64decode(text, validate=True) for text in texts}
print(sum(file.startswith(b"\x89PNG") and file.endswith(b"IEND\xaeB`\x82") for file in files)))py";
    CHECK(Process({HULLSCOPE_PYTHON, "-c", count_pictures, page}).wait().out == "4\n"); // all different
}
