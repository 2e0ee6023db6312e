#include "engine/core/paths.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

nlohmann::json inspect(std::string_view name, std::string_view bytes, int status) {
    const TempFolder folder;
    const Finished run = run_hullscope({"inspect", "--json", to_utf8(folder.write(name, bytes))});
    CHECK(run.status == status);
    return nlohmann::json::parse(run.out).at("files").at(0);
}

} // namespace

TEST_CASE("the importer's result and its errors reach the program") {
    const std::string sound = contents_of(data_file("formats/leaf.fbx"));
    CHECK(inspect("a.fbx", sound, 0).value("surface_area", 0.0) == doctest::Approx(4 * 0.0254 * 0.0254).scale(0));
    const std::string error = inspect("a.fbx", sound.substr(0, sound.size() / 2), 1).value("error", "");
    CHECK(error.find("a.fbx: Assimp cannot read the file (FBX-") != std::string::npos);
    CHECK(error.find("damaged or cut off") != std::string::npos);
}

TEST_CASE("a file that takes Assimp down does not take the program with it") {
    std::string endless = contents_of(data_file("formats/leaf.fbx"));
    for (int depth = 0; depth < 200'000; ++depth) { // Assimp's parser recurses until the stack ends
        endless += "A: {\n";
    }
    CHECK(inspect("endless.fbx", endless, 1).value("error", "").find("endless.fbx: ") != std::string::npos);
}
