#include "engine/core/paths.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using Json = nlohmann::json;

namespace {

void check_cases(const std::string& folder) {
    const Json cases = Json::parse(contents_of(data_file(folder + "/cases.json")));
    REQUIRE_FALSE(cases.empty());
    for (const Json& one : cases) {
        const std::string name = one.at("file");
        INFO(name, ": ", one.at("shows").get<std::string>());
        const Finished run = run_hullscope({"inspect", to_utf8(data_file(folder) / path_from_utf8(name)), "--json"});
        Json report = Json::parse(run.out).at("files").at(0);
        report["warnings"] = {{"length", report.value("warnings", Json()).size()}};
        const bool refused = one.at("expect").contains("error");
        CHECK(run.status == (refused ? 1 : 0));
        CHECK(report.contains("error") == refused);
        if (refused) {
            const Json& cause = one.at("expect").at("error");
            const std::string message = report.value("error", "");
            CHECK((!cause.is_string() ||
                   message.find(cause.get<std::string>(), message.find(name) + name.size()) != std::string::npos));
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

} // namespace

TEST_CASE("every checked-in case gives its figures") {
    check_cases("cases");
    check_cases("reading");
}
