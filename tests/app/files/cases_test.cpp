#include "engine/core/paths.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using Json = nlohmann::json;

TEST_CASE("every checked-in case gives its figures") {
    const Json cases = Json::parse(contents_of(data_file("cases/cases.json")));
    REQUIRE_FALSE(cases.empty());
    for (const Json& one : cases) {
        const std::string name = one.at("file");
        INFO(name, ": ", one.at("shows").get<std::string>());
        const Finished run = run_hullscope({"inspect", to_utf8(data_file("cases/" + name)), "--json"});
        const Json report = Json::parse(run.out).at("files").at(0);
        const bool refused = one.at("expect").contains("error");
        CHECK(run.status == (refused ? 1 : 0));
        CHECK(report.contains("error") == refused);
        if (refused) {
            continue;
        }
        for (const auto& entry : one.at("expect").items()) {
            std::string pointer = "/" + entry.key();
            std::ranges::replace(pointer, '.', '/');
            INFO(pointer);
            const Json found = report.value(Json::json_pointer(pointer), Json());
            if (entry.value().is_number_float()) {
                CHECK(found.get<double>() == doctest::Approx(entry.value().get<double>()).epsilon(1e-5).scale(1e-30));
            } else {
                CHECK(found == entry.value());
            }
        }
    }
}
