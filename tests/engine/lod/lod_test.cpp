#include "engine/core/error.hpp"
#include "engine/lod/lod.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

namespace {

std::string mistake_in(std::string_view toml) {
    try {
        parse_rules(toml, "studio.toml");
    } catch (const Error& error) {
        return error.what();
    }
    return "no mistake";
}

} // namespace

TEST_CASE("the default rules at each of their limits") {
    const auto group = [](int genus, int openings, double radius) {
        return suggest_lod({.genus = genus, .openings = openings, .radius = radius}).group;
    };
    CHECK(suggest_lod({.radius = 500, .shading = Shading::two_sided_foliage}).group == "Foliage");
    CHECK(group(50, 0, 100) == "Vista");
    CHECK(group(50, 0, 99.9) == "LevelArchitecture");
    CHECK(group(0, 0, 4) == "LevelArchitecture");
    CHECK(group(32, 0, 3.99) == "HighDetail");
    CHECK(group(0, 31, 0.1) == "Deco");
    CHECK(group(4, 1, 2) == "Deco");
    CHECK(group(3, 3, 0.999) == "SmallProp");
    CHECK(group(3, 3, 1) == "LargeProp");
    CHECK(group(0, 0, 1 - 1e-15) == "LargeProp");
}

TEST_CASE("a reason does not pass the genus off as holes that one sees") {
    CHECK(suggest_lod({.genus = 2, .radius = 2}).reason ==
          "no other rule matches (it has genus 2 and a radius of 2 m)");
    CHECK(suggest_lod({.genus = 5, .radius = 2}).reason == "holes ≥ 4 (it has 5 holes, going by its genus)");
}

TEST_CASE("the reason and the advice") {
    const Lod fence = suggest_lod({.openings = 14, .radius = 2.25});
    CHECK(fence.rule == 4);
    CHECK(fence.reason == "holes ≥ 4 (it has 14 holes)");
    CHECK_FALSE(fence.use_as_occluder);
    CHECK_FALSE(fence.nanite);
    CHECK(suggest_lod({.openings = 14, .radius = 5}).use_as_occluder);
    CHECK(suggest_lod({.openings = 40, .radius = 1}).use_as_occluder);
    CHECK(suggest_lod({.shading = Shading::two_sided_foliage}).use_as_occluder);
    CHECK(suggest_lod({.shading = Shading::two_sided_foliage}).nanite);
    CHECK(suggest_lod({.radius = 200}).advice == std::vector<std::string>{"Consider baking it into the skybox."});
}

TEST_CASE("a studio's rules can test every fact") {
    const Rules rules = parse_rules(R"([[rule]]
        group = "Hero"
        path = ["characters/**", "*_hero.*"]
        triangles = "> 1000"
        nanite = true
        [[rule]]
        group = "Ring"
        genus = "== 1"
        openings = "<= 1"
        radius = [">= 0.5 m", "< 2"]
        shading = ["unlit", "hair"]
        [[rule]]
        group = "Rest")",
                                    "studio.toml");
    CHECK(suggest_lod({.triangles = 1001, .path = "art/Characters/a/b.fbx"}, rules).nanite);
    CHECK(suggest_lod({.triangles = 1000, .path = "art/sword_hero.obj"}, rules).group == "Rest");
    CHECK(suggest_lod({.genus = 1, .radius = 1, .shading = Shading::hair}, rules).group == "Ring");
    CHECK(suggest_lod({.genus = 1, .radius = 2, .shading = Shading::hair}, rules).group == "Rest");
    CHECK(suggest_lod({.genus = 1, .openings = 2, .radius = 1, .shading = Shading::hair}, rules).group == "Rest");
    CHECK(suggest_lod({.genus = 1, .radius = 1}, rules).group == "Rest");
    CHECK(condition_text(rules.rows[0]) == "path matches characters/** or *_hero.* and triangles > 1000");
}

TEST_CASE("a mistake in the rules gets its line and a suggestion") {
    const std::string start = "[[rule]]\ngroup = 'A'\n";
    CHECK(mistake_in(start + "raduis = '> 1'") == "studio.toml:3: a rule has no key 'raduis'; did you mean 'radius'?");
    CHECK(mistake_in(start + "shading = 'foliage'").ends_with("did you mean 'two_sided_foliage'?"));
    for (const char* line : {"holes = 4", "holes = '=> 4'", "holes = '> nan'", "radius = '> 1,5'", "radius = '> 4 cm'",
                             "holes >= 4", "path = []", "path = 3", "nanite = 'yes'", "[[rule]]\ngroup = 'B'"}) {
        INFO(std::string(line));
        CHECK(mistake_in(start + line).starts_with("studio.toml:3: "));
    }
    CHECK(mistake_in(start + "holes = '> 1'").starts_with("studio.toml:1: some meshes would get no group"));
    CHECK(mistake_in("\n[[rule]]").starts_with("studio.toml:2: this rule names no group"));
    CHECK(mistake_in("[rule]\ngroup = 'A'").ends_with("in double brackets"));
    CHECK(mistake_in("[[rules]]\ngroup = 'A'").ends_with("start each rule with [[rule]]"));
    CHECK(mistake_in("# nothing").starts_with("studio.toml:1: there are no rules"));
    CHECK(mistake_in("\xef\xbb\xbf[[rule]]\r\ngroup = 'A'\r\n") == "no mistake");
}

TEST_CASE("rules of a newer format are refused as such") {
    const std::string rule = "\n[[rule]]\ngroup = 'A'";
    CHECK(mistake_in("format = 1" + rule) == "no mistake");
    CHECK(mistake_in("format = 2\nextends = 'base'" + rule) ==
          "studio.toml:1: these rules have format 2, which needs a newer hullscope");
    CHECK(mistake_in("format = '1'" + rule) == "studio.toml:1: write format = 1, without quotes");
    CHECK(mistake_in("format = 1").starts_with("studio.toml:1: there are no rules"));
}

TEST_CASE("path patterns") {
    CHECK(path_matches("*.obj", "a/b/Chair.OBJ"));
    CHECK(path_matches("props/*", "C:\\art\\Props\\cup.fbx"));
    CHECK(path_matches("props/", "props/a/cup.fbx"));
    CHECK(path_matches("art/**/cup.fbx", "art/cup.fbx"));
    CHECK(path_matches("art/**/cup.fbx", "art/a/b/cup.fbx"));
    CHECK(path_matches("?.obj", "圆.obj"));
    CHECK_FALSE(path_matches("art/**/cup.fbx", "art/teacup.fbx"));
    CHECK_FALSE(path_matches("props/*", "props/a/cup.fbx"));
    CHECK_FALSE(path_matches("props/*", "oldprops/cup.fbx"));
}
