#include "tests/engine/io/reading.hpp"

#include <zip.h>

#include <map>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const std::string mesh = R"(<mesh><vertices><vertex x="0" y="0" z="0"/><vertex x="0.1" y="0" z="0"/>
<vertex x="0" y="2" z="0"/></vertices><triangles><triangle v1="0" v2="1" v3="2"/></triangles></mesh>)";

const std::string model = R"(<model unit="inch"><resources>
<basematerials id="5"><base name="red" displaycolor="#FF0000"/></basematerials>
<object id="1" name="fin" pid="5" pindex="0">)" +
                          mesh + R"(</object></resources>
<build><item objectid="1" transform="0 1 0 -1 0 0 0 0 1 0 0 7"/></build></model>)";

std::string zipped(const std::map<std::string, std::string>& files) {
    const TempFolder folder;
    zip_t* archive = zip_open((folder.path() / "a.zip").string().c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    }
    REQUIRE(zip_close(archive) == 0);
    return contents_of(folder.path() / "a.zip");
}

std::string package(const std::string& text) {
    return zipped({{"3D/3dmodel.model", text}});
}

} // namespace

TEST_CASE("a 3MF keeps its doubles and unit and names and colours") {
    const Soup soup = load("a", package(model));
    CHECK(soup.positions == Points{{0, 0, 7}, {0, 0.1, 7}, {-2, 0, 7}});
    CHECK(soup.metres_per_unit == 0.0254);
    CHECK(soup.up == UpAxis::z);
    CHECK(soup.parts.at(0).name == "fin");
    CHECK(distance(soup.materials.at(0).base_color, glm::vec4(1, 0, 0, 1)) < 1e-6F);
    CHECK(load("a.3mf", package(replaced(model, R"( unit="inch")", ""))).metres_per_unit == 0.001);
}

TEST_CASE("a slicer's 3MF has its objects in other parts of the archive") {
    const std::string root = R"(<model><resources><object id="1"><components>
        <component p:path="/3D/Objects/a.model" objectid="1" transform="2 0 0 0 1 0 0 0 1 0 0 0"/></components></object>
        </resources><build><item objectid="1"/><item objectid="1" transform="1 0 0 0 1 0 0 0 1 1 0 0"/></build></model>)";
    const std::string links = R"(<Relationships><Relationship Target="/root.model" Type="x/3dmodel"/></Relationships>)";
    const Soup soup =
        load("a.3mf", zipped({{"_rels/.rels", links}, {"root.model", root}, {"3D/Objects/a.model", model}}));
    CHECK(soup.positions == Points{{0, 0, 0}, {0.2, 0, 0}, {0, 2, 0}, {1, 0, 0}, {1.2, 0, 0}, {1, 2, 0}});
}

TEST_CASE("a 3MF's items are nodes and share the mesh of their object") {
    const std::string pair = R"(<object id="2"><components><component objectid="1"/><component objectid="1"/>
        </components></object></resources>)";
    const Soup soup = load("a.3mf", package(replaced(replaced(model, "</resources>", pair), "</build>",
                                                     R"(<item objectid="2"/><item objectid="2"/></build>)")));
    const std::string assembly = " object 2:assembly object 2/fin=1 object 2/fin=1";
    CHECK(tree_of(soup) == "fin=1" + assembly + assembly);
    CHECK(soup.nodes.at(1).mesh == soup.nodes.at(4).mesh);
    CHECK(soup.nodes.at(1).mesh != soup.nodes.at(0).mesh);
    CHECK(soup.nodes.at(0).basis == glm::mat3(0, 1, 0, -1, 0, 0, 0, 0, 1));
}

TEST_CASE("a 3MF's object types and required extensions are honoured") {
    const std::string two =
        replaced(replaced(model, "</resources>", R"(<object id="2" type="@">)" + mesh + "</object></resources>"),
                 "</build>", R"(<item objectid="2"/></build>)");
    for (const std::string type : {"other", "support", "solidsupport"}) {
        const Soup soup = load("a.3mf", package(replaced(two, "@", type)));
        CHECK(soup.triangles.size() == 1);
        CHECK(warns(soup, type));
    }
    CHECK(load("a.3mf", package(replaced(two, "@", "surface"))).triangles.size() == 2);
    const auto requiring = [](const std::string& name) {
        return package(replaced(
            model, "<model ",
            R"(<model requiredextensions="e" xmlns:e="http://schemas.microsoft.com/3dmanufacturing/)" + name + "\" "));
    };
    CHECK(load("a.3mf", requiring("production/2015/06")).triangles.size() == 1);
    check_refused("a.3mf", requiring("beamlattice/2017/02"), "beamlattice");
}

TEST_CASE("a damaged 3MF is refused") {
    check_refused("a.3mf", package(model).substr(0, 200), "cut off");
    check_refused("a.3mf", package(replaced(model, R"(v3="2")", R"(v3="3")")), "3dmodel.model:4: face uses vertex 3");
    check_refused("a.3mf", package(replaced(model, "0.1", "a")), "'a' is not a number");
    check_refused("a.3mf", package(replaced(model, mesh, R"(<components><component objectid="1"/></components>)")),
                  "cycle");
    check_refused("a.3mf", package(std::string(40 << 20, ' ')), "too many bytes");
    check_refused("a.zip", zipped({{"a.obj", "v 0 0 0"}}), "not 3MF");
}
