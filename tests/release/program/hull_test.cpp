#include "user.hpp"

#include <fstream>
#include <set>

using namespace release;

TEST_CASE("hull keeps its JSON keys") {
    check_keys(json_of("hull points.xyz"), Json::parse(contents("hull.json")));
    check_keys(json_of("hull points.xyz --max-vertices 6 --shapes"), Json::parse(contents("hull-coarse.json")));

    const Json block = json_of("hull ring.obj --shapes --threads 1");
    CHECK(block["format"] == 1);
    CHECK(block["points"] == 16);
    CHECK(block["dimension"] == 3);
    CHECK(block["vertices"] == 8);
    CHECK(block["faces"] == 6);
    CHECK(near(block["volume"], 32));
    CHECK(near(block["area"], 64));
    CHECK(near(block["shapes"]["sphere"]["radius"], 3));
    CHECK(block["shapes"]["cheapest_that_fits"] == "aabb");
}

TEST_CASE("hull takes every input") {
    CHECK(json_of("hull")["points"] == 100);
    CHECK(near(json_of("hull --points 27 --shape grid")["volume"], 1));
    CHECK(json_of("hull --points 50 --shape sphere")["vertices"] == 50);
    CHECK(json_of("hull --seed 1")["volume"] == json_of("hull")["volume"]);
    std::set<std::string> hulls;
    const auto is_new = [&](const std::string& input) {
        output_of("hull -o generated.obj " + input);
        return hulls.insert(contents("generated.obj")).second;
    };
    CHECK(is_new("--points 30 --seed 2"));
    for (const std::string& shape : cloud_shapes) {
        CHECK_MESSAGE(is_new("--points 30 --shape " + shape), shape);
    }
    for (const std::string& sample : samples) {
        CHECK_MESSAGE(is_new("--sample '" + sample + "'"), sample);
    }
    for (const auto& [unit, metres] : units) {
        CHECK(near(json_of("hull ring.obj --unit " + unit)["area"], 64 * metres * metres));
    }
    CHECK(json_of("hull seam.obj --weld exact")["points"] == 9);
    CHECK(json_of("hull seam.obj --weld off")["points"] == 9);
    CHECK(json_of("hull seam.obj --weld 1e-5")["points"] == 8);
}

TEST_CASE("hull writes collision hulls in every format and for every engine") {
    for (const std::string format : {"obj", "stl", "glb", "fbx"}) {
        output_of("hull ring.obj -o hull." + format);
        CHECK(near(json_of("hull hull." + format)["volume"], 32));
    }
    CHECK(near(json_of("hull cubes.obj --per-part")["volume"], 16));
    CHECK(json_of("hull ring.obj --max-vertices 4")["vertices"] == 4);
    CHECK(json_of("hull ring.obj --max-vertices 6")["volume"] < 32);
    CHECK(json_of("hull ring.obj --max-vertices 6 --enclose")["volume"] > 32);
    for (const std::string engine : {"unreal", "godot", "unity", "physx", "jolt"}) {
        CHECK(near(json_of("hull ring.obj --output engine.glb --engine " + engine)["volume"], 32));
        CHECK((contents("engine.glb").find("UCX_") != std::string::npos) == (engine == "unreal"));
        CHECK((contents("engine.glb").find("-convcolonly") != std::string::npos) == (engine == "godot"));
    }
    // The block is thin along z, and glTF's up is y.
    output_of("hull ring.obj --up y -o y.glb");
    output_of("hull ring.obj --up z -o z.glb");
    CHECK(near(json_of("inspect y.glb")["files"][0]["bounds"]["max"][1], 2));
    CHECK(near(json_of("inspect z.glb")["files"][0]["bounds"]["max"][1], 1));
}

TEST_CASE("a trace is written as it was") {
    const Names released = split(contents("trace.jsonl"), '\n');
    std::ofstream("trace.jsonl") << released.at(0) << "\n";
    output_of("hull points.xyz --trace trace.jsonl"); // a trace of the release may be replaced by a new one
    const Names now = split(contents("trace.jsonl"), '\n');
    REQUIRE(now.size() == released.size());
    for (std::size_t line = 0; line < now.size(); ++line) {
        const Json step = Json::parse(now[line]);
        const Json released_step = Json::parse(released[line]);
        for (const auto& item : released_step.items()) {
            const Json& value = step.at(item.key());
            CHECK_MESSAGE((item.value().is_number_float() ? near(value, item.value()) : value == item.value()),
                          item.key(), " in ", now[line]);
        }
    }
}
