#include "engine/core/error.hpp"
#include "engine/io/step_log_file.hpp"
#include "engine/mesh/precision.hpp"
#include "tests/support/files.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

const std::string start = "{\"created\": [[0,2,1], [0,1,3], [0,3,2], [1,2,3]]}\n";
const std::string second = R"({"eye": 4, "more": [null, true, -1.5e3], "removed": [3], "created": [[1,2,4]]})";

std::string error_of(const std::string& log) {
    try {
        parse_step_log(log, "run.jsonl", 5);
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

TEST_CASE("a log that is cut off anywhere keeps its whole lines") {
    for (std::size_t length = 1; length < second.size(); ++length) {
        CAPTURE(length);
        const StepLog log = parse_step_log(start + second.substr(0, length), "run.jsonl", 5);
        CHECK(log.steps.size() == 1);
        CHECK(log.cut_off);
    }
    const StepLog whole = parse_step_log(start + second, "run.jsonl", 5);
    CHECK(whole.steps.size() == 2);
    CHECK(!whole.cut_off);
}

TEST_CASE("a bad line is an error with its number and its cause") {
    for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"({"eye": 4, "removed": [3,], "created": []})", "not JSON at column 26"},
             {R"({"eye": 4, "removed": [3)", "the line ends before its JSON does"},
             {"Segmentation fault", "not JSON"},
             {"[4]", "a step is a JSON object"},
             {R"({"eye": 5})", "names point 5, but there are 5, counted from 0"},
             {R"({"eye": -1})", "no index"},
             {R"({"eye": 1.5})", "no index"},
             {R"({"eye": "4"})", "no index"},
             {R"({"eye": 1e999})", "too large"},
             {R"({"created": [[0,1,2]]})", "has no \"eye\""},
             {R"({"eye": 4, "created": []})", "or neither"},
             {R"({"eye": 4, "removed": 3, "created": []})", "must be a list"},
             {R"({"eye": 4, "removed": [], "created": [0, 1, 4]})", "a list of three corners"},
             {R"({"eye": 4, "removed": [], "created": [[0, 1, 2, 4]]})", "has 4 corners"},
             {R"({"format": 2, "eye": 4})", "format 1 only"}}) {
        const std::string error = error_of(fmt::format("{}\n{}\n{}", start, line, second));
        CAPTURE(error);
        CHECK(error.starts_with("run.jsonl:3: "));
        CHECK(error.find(cause) != std::string::npos);
    }
    CHECK(error_of("{\"eye\": 4}\n").starts_with("run.jsonl:1: the first line needs"));
    CHECK(error_of(second).starts_with("run.jsonl:1: the first line removes faces"));
    CHECK(error_of("\n").starts_with("run.jsonl: the log is empty"));
}

TEST_CASE("a log reads the same as Windows saves it") {
    const std::string text = "{\"eye\":-1,\"created\":[[0,2,1]]}\r\n\r\n{\"eye\":4.0}\r\n";
    std::string wide = "\xff\xfe";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    for (const std::string& saved : {text, "\xef\xbb\xbf" + text, wide}) {
        const StepLog log = parse_step_log(saved, "run.jsonl", 5);
        REQUIRE(log.steps.size() == 2);
        CHECK(log.steps[0].created == std::vector<Triangle>{{0, 2, 1}});
        CHECK(log.steps[1].eye == 4);
    }
}

TEST_CASE("a log is known by its name or its first line") {
    const TempFolder folder;
    CHECK(is_step_log(folder.write("empty.JSONL", "")));
    CHECK(is_step_log(folder.write("log.txt", start)));
    CHECK(!is_step_log(folder.write("points.json", "[[0,0,0],[1,0,0]]")));
    CHECK(!is_step_log(folder.write("dated.json", R"({"created": "today", "points": [[0,0,0]]})")));
    CHECK(!is_step_log(folder.path()));
}

TEST_CASE("the manual's writer is the one that the tests use") {
    const std::string header = contents_of(data_file("../support/step_writer.hpp"));
    const std::size_t begin = header.find("using Face");
    const std::string code = header.substr(begin, header.rfind("\n} // namespace") - begin);
    CHECK(contents_of(data_file("../../docs/debugging.md")).find(code) != std::string::npos);
}

TEST_CASE("printed float32 is recognised and rounding gives it back") {
    const std::vector<Vec3> printed{{0.100000001, 0.333333343, 2}, {0.33333334, -1e-3, 0.5}};
    CHECK(printing_of(printed) == Printing::float32);
    CHECK(printing_of(std::vector<Vec3>{{0.1, 0.333333, 1.234568}}) == Printing::few_digits);
    const Soup rounded = rounded_to(Precision::float32, {.positions = printed}, "points.xyz");
    CHECK(rounded.positions[0] == Vec3(0.1F, 1.0F / 3, 2));
    CHECK(rounded.positions[1].x == 1.0F / 3);
    CHECK(printing_of(rounded.positions) == Printing::unsuspected);
    CHECK(printing_of(std::vector<Vec3>{{0.100000001, 1.0 / 3, 0}}) == Printing::unsuspected);
    CHECK(rounded_to(Precision::as_read, {.positions = printed}, "points.xyz").positions == printed);
    CHECK_THROWS_WITH_AS(rounded_to(Precision::float32, {.positions = {{0, 1e40, 0}}}, "points.xyz"),
                         "points.xyz: point 0 has the coordinate 1e+40, which is too large to round to float32", Error);
}
