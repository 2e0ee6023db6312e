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

TEST_CASE("Deco and HighDetail need gaps to see through, and HighDetail needs triangles") {
    const auto lod = [](int openings, double radius, int triangles, double see_through) {
        return suggest_lod(
            {.openings = openings, .radius = radius, .triangles = triangles, .see_through = see_through});
    };
    CHECK(lod(7, 2, 1100, 0.049).group == "LargeProp");
    CHECK(lod(7, 2, 1100, 0.049).advice.empty());
    CHECK(lod(7, 2, 1100, 0.05).group == "Deco");
    CHECK(lod(7, 2, 1100, 0.05).advice ==
          std::vector<std::string>{"With a see-through of 0.05 it hides little, so turn off Use as Occluder."});
    CHECK(lod(40, 0.5, 5000, 0.01).group == "SmallProp");
    CHECK(lod(40, 2, 999, 0.3).group == "Deco");
    CHECK(lod(40, 2, 1000, 0.3).group == "HighDetail");
    CHECK_FALSE(lod(40, 2, 1000, 0.3).use_as_occluder);
    CHECK(lod(1, 5, 30, 0.3).use_as_occluder); // a wall with a doorway
    CHECK_FALSE(lod(40, 5, 3000, 0.6).use_as_occluder);
    CHECK(lod(7, 2, 1100, 0.1149).reason ==
          "holes ≥ 4 and see_through ≥ 0.05 (it has 7 holes and a see-through of 0.114)");
}

TEST_CASE("Nanite is advised only for enough triangles, unless a rule says otherwise") {
    LodFacts plant{.triangles = 999, .shading = Shading::two_sided_foliage, .see_through = 0};
    CHECK_FALSE(suggest_lod(plant).nanite);
    CHECK(suggest_lod(plant, parse_rules("[[rule]]\ngroup = 'A'\nnanite = true", "a")).nanite);
    plant.triangles = 1000;
    CHECK(suggest_lod(plant).nanite);
}

TEST_CASE("rules that do not test see-through choose as they always did") {
    const Rules rules = parse_rules("[[rule]]\ngroup = 'HighDetail'\nholes = '>= 32'\n[[rule]]\ngroup = 'Rest'", "a");
    CHECK(suggest_lod({.openings = 32, .triangles = 34, .see_through = 0}, rules).group == "HighDetail");
    const Rules gaps = parse_rules("[[rule]]\ngroup = 'Airy'\nsee_through = '> 0.5'\n[[rule]]\ngroup = 'Rest'", "a");
    CHECK(suggest_lod({.openings = 32}, gaps).group == "Rest");
}

TEST_CASE("a mesh fails each check whose tests it passes") {
    const Rules rules = parse_rules(R"([[check]]
        message = "Props must be manifold"
        path = "Props/**"
        nonmanifold_edges = "> 0"
        [[check]]
        message = "Small props need collision"
        group = "smallprop"
        has_collision = false
        [[check]]
        message = "Too many handles"
        euler = "< -2")",
                                    "studio.toml");
    using Messages = std::vector<std::string>;
    LodFacts facts{.radius = 0.5, .path = "art/props/a.obj", .counts = {{Quantity::nonmanifold_edges, 1}}};
    CHECK(suggest_lod(facts, rules).failed_checks == Messages{"Props must be manifold", "Small props need collision"});
    facts.path = "art/a.obj";
    facts.counts[Quantity::has_collision] = 1;
    CHECK(suggest_lod(facts, rules).failed_checks.empty());
    CHECK(suggest_lod({.radius = 2, .counts = {{Quantity::euler, -4}}}, rules).failed_checks ==
          Messages{"Too many handles"});
    CHECK(rules.rows.size() == default_rules().rows.size());
    CHECK(condition_text(rules.checks[1]) == "group is SmallProp and has_collision is false");
}

TEST_CASE("a group has Unreal's LODs unless the rules describe it") {
    const Rules rules = parse_rules("[[group]]\nname = 'Hero'\nlods = 5\n[[group]]\nname = 'deco'\nratio = 0.7", "a");
    CHECK(group_named("Hero", rules) == LodGroup{"Hero", 5, 0.5});
    CHECK(group_named("Deco", rules) == LodGroup{"deco", 4, 0.7});
    CHECK(group_named("HighDetail", rules) == LodGroup{"HighDetail", 6, 0.5});
    CHECK(group_named("Vista", rules) == LodGroup{"Vista", 1, 0.5});
    CHECK_FALSE(group_named("Hero", default_rules()));
}

TEST_CASE("a mistake in a check or a group gets its line and its cause") {
    const std::string check = "[[check]]\nmessage = 'No'\n";
    const std::string group = "[[group]]\nname = 'A'\n";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {check, ":1: every mesh would fail"},
        {"[[check]]\ngenus = '> 0'", ":1: this check has no message"},
        {"[check]\nmessage = 'No'", ":1: start each check with [[check]]"},
        {"[[checks]]\nmessage = 'No'", ":1: 'checks' is not known here; start each check with [[check]]"},
        {check + "non_manifold_edges = '> 0'",
         ":3: a check has no key 'non_manifold_edges'; did you mean 'nonmanifold_edges'?"},
        {check + "has_lods = 'no'", ":3: has_lods must be true or false"},
        {check + "see_through = '> 5'", ":3: see_through is a share from 0 to 1"},
        {check + "group = 'Decco'", ":3: no rule gives the group 'Decco'; did you mean 'Deco'?"},
        {check + "triangles = ['< 10', '> 5000']", ":1: no mesh has triangles > 5000 and triangles < 10"},
        {check + "triangles = '> 5,000'", ":3: ',000' follows the number; write it in plain digits"},
        {group, ":1: a group needs its name and its number of LODs"},
        {group + "lods = 9", ":3: lods must be a whole number from 1 to 8"},
        {group + "ratio = 50", ":3: ratio must be a number between 0 and 1"},
        {group + "lods = 2\n" + group + "lods = 3", ":4: the group 'A' is described twice"},
        {"[[rule]]\ngroup = 'A'\nlods = 3", ":3: a rule has no key 'lods'; put it in a [[group]]"}};
    for (const auto& mistake : mistakes) {
        INFO(mistake_in(mistake.first));
        CHECK(mistake_in(mistake.first).starts_with("studio.toml" + mistake.second));
    }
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
