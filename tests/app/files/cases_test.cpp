#include "engine/core/paths.hpp"
#include "tests/app/program.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace hullscope;
using namespace hullscope::testing;
using Json = nlohmann::json;

namespace {

/// Keys are joined by dots. A list takes an index, or `length` at the end.
Json look_up(const Json& report, std::string keys) {
    constexpr std::string_view length = ".length";
    if (keys.ends_with(length)) {
        return look_up(report, keys.substr(0, keys.size() - length.size())).size();
    }
    std::ranges::replace(keys, '.', '/');
    return report.value(Json::json_pointer("/" + keys), Json());
}

void check_cases(const std::string& folder) {
    const Json cases = Json::parse(contents_of(data_file(folder + "/cases.json")));
    REQUIRE_FALSE(cases.empty());
    for (const Json& one : cases) {
        const std::string name = one.at("file");
        INFO(name, ": ", one.at("shows").get<std::string>());
        Words arguments = one.value("options", Words());
        arguments.insert(arguments.begin(), {"inspect", to_utf8(data_file(folder) / path_from_utf8(name)), "--json"});
        const Finished run = run_hullscope(arguments);
        const Json report = Json::parse(run.out).at("files").at(0);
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
            INFO(entry.key());
            const Json found = look_up(report, entry.key());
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
    check_cases("objects");
    check_cases("lod");
}
