// The textures are drawn by formulas, and are white unless a test paints them.
#include "engine/core/random.hpp"
#include "engine/mesh/generate.hpp"
#include "engine/report/wording.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>
#include <glm/common.hpp>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

using Texts = std::vector<std::string>;

bool bush(Vec2 uv) {
    const double angle = std::atan2(uv.y - 0.5, uv.x - 0.5);
    return distance(uv, Vec2(0.5)) < 0.3 + 0.08 * std::sin(11 * angle) + 0.05 * std::sin(17 * angle + 1);
}

bool fern(Vec2 uv) {
    const double aside = std::abs(uv.x - 0.5);
    return aside < 0.02 || (aside < 0.45 * uv.y && glm::fract(8 * (uv.y + 0.4 * aside)) < 0.6);
}

bool leaf(Vec2 uv) {
    return length((uv - 0.5) / Vec2(0.25, 0.45)) < 1;
}

bool grass(Vec2 uv) {
    const double height = 0.7 + 0.25 * std::sin(2.4 * std::floor(9 * uv.x));
    return std::abs(glm::fract(9 * uv.x) - 0.5) < 0.5 * (1 - (1 - uv.y) / height);
}

bool chain_link(Vec2 uv) {
    return glm::fract(6 * (uv.x + uv.y)) < 0.1 || glm::fract(6 * (uv.x - uv.y)) < 0.1;
}

bool railing(Vec2 uv) {
    return (glm::fract(7 * uv.x + 0.6) < 0.2 && uv.y > 0.05) || std::abs(uv.y - 0.3) < 0.02;
}

bool wheel(Vec2 uv) {
    const double reach = distance(uv, Vec2(0.5));
    return reach < 0.48 && (reach > 0.42 || std::sin(9 * std::atan2(uv.y - 0.5, uv.x - 0.5)) > 0.8);
}

bool cables(Vec2 uv) {
    return std::ranges::any_of(std::array{0.3, 0.5, 0.7}, [&](double sag) {
        return std::abs(uv.y - sag * (0.3 + 4 * uv.x * (1 - uv.x))) < 0.012;
    });
}

Report report_of(Soup soup) {
    return make_report("a.gltf", measure(weld(std::move(soup))));
}

Foliage verdict_of(const Material& material, const std::string& object = "Plane") {
    Soup soup = card(material);
    soup.parts[0].name = object;
    const Report report = report_of(soup);
    CHECK((report.lod->group == "Foliage") == (report.measures->foliage.verdict == Foliage::yes));
    return report.measures->foliage.verdict;
}

Material green(Material material) {
    material.base_color = {0.05F, 0.3F, 0.03F, 1};
    return material;
}

Material named(Material material, const char* name) {
    material.name = name;
    return material;
}

} // namespace

TEST_CASE("with meaningless names, the outline tells a plant from a grille at any resolution") {
    for (const int size : {64, 256, 1000}) {
        CAPTURE(size);
        CHECK(verdict_of(stencilled(bush, size)) == Foliage::yes);
        CHECK(verdict_of(stencilled(fern, size)) == Foliage::yes);
        CHECK(verdict_of(green(stencilled(grass, size))) == Foliage::yes);
        CHECK(verdict_of(green(stencilled(chain_link, size))) == Foliage::no);
        CHECK(verdict_of(green(stencilled(railing, size))) == Foliage::no);
        CHECK(verdict_of(green(stencilled(wheel, size))) == Foliage::no);
        CHECK(verdict_of(stencilled(cables, size)) != Foliage::yes);
    }
}

TEST_CASE("only its own part of an atlas speaks for a card") {
    const Material atlas = stencilled([](Vec2 uv) { return uv.x < 0.5 ? bush(2.0 * uv) : chain_link(2.0 * uv); });
    CHECK(report_of(card(atlas, 0, 0.5F)).lod->group == "Foliage");
    CHECK(report_of(card(atlas, 0.5F, 1)).lod->group == "Deco");
}

TEST_CASE("whole words of names count, the material's before the object's") {
    const Material plain = stencilled(leaf);
    for (const char* name : {"M_OakLeaves02", "bushes", "SM_FERN.001", "LODTree"}) {
        CHECK(verdict_of(named(plain, name)) == Foliage::yes);
        CHECK(verdict_of(plain, name) == Foliage::yes);
    }
    for (const char* name : {"street", "first", "door_leaf", "", "圆"}) {
        CHECK(verdict_of(named(plain, name)) == Foliage::maybe);
    }
    CHECK(verdict_of(named(plain, "ivy"), "Fence") == Foliage::yes);
    CHECK(verdict_of(named(stencilled(railing), "tree_guard")) == Foliage::maybe);
}

TEST_CASE("metal or one side speaks against a plant, and many leaves at all angles for one") {
    Material material = stencilled(bush);
    material.metalness = 1;
    CHECK(verdict_of(material) == Foliage::maybe);
    material = named(stencilled(bush), "bush");
    material.two_sided = false;
    CHECK(verdict_of(material) == Foliage::no);

    Random random(1);
    Soup crown{.materials = {stencilled(leaf)}};
    const Soup one = card(crown.materials[0]);
    for (int i = 0; i < 30; ++i) {
        append(crown, translated(rotated(one, random.on_sphere(), i), random.on_sphere()), "Plane", 0);
        crown.uvs.insert(crown.uvs.end(), one.uvs.begin(), one.uvs.end());
    }
    CHECK(report_of(crown).measures->foliage.in_favour == Texts{"many leaf-shaped cards at all angles"});
}

TEST_CASE("the report says which signs decided") {
    CHECK(report_of(card(green(stencilled(bush)))).lod->reason ==
          "shading is two_sided_foliage (it has a ragged outline and a green colour)");
    CHECK(foliage_text(report_of(card(named(stencilled(railing), "Balcony")))) ==
          "not taken for foliage, since it has straight bars and 'balcony' in its material's name");
    const Report doubtful = report_of(card(green(stencilled(leaf))));
    CHECK(doubtful.lod->group == "SmallProp");
    CHECK(doubtful.lod->advice.at(0).starts_with("It may be foliage: it has two-sided cut-outs and a green colour"));
    CHECK(make_report("a", doubtful.measures, {.shading = Shading::cloth}).lod->advice.empty());
}
