#include "engine/mesh/cutouts.hpp"
#include "engine/mesh/generate.hpp"
#include "tests/support/cards.hpp"

#include <doctest/doctest.h>

using namespace hullscope;
using namespace hullscope::testing;

namespace {

double share_of(const Soup& soup) {
    return foliage_share(weld(soup));
}

Soup with_back(Soup soup, const Triangle& first, const Triangle& second) {
    soup.triangles.insert(soup.triangles.end(), {first, second});
    soup.uvs.insert(soup.uvs.end(), {soup.uvs[0], soup.uvs[1]});
    soup.parts[0].triangle_count = 4;
    return soup;
}

} // namespace

TEST_CASE("cut-out material is foliage if it is two-sided by its flag or by faces behind it") {
    Material leaf = perforated(2);
    CHECK(share_of(card(leaf)) == 0);
    CHECK(share_of(with_back(card(leaf), {2, 1, 0}, {3, 2, 0})) == 1);
    CHECK(share_of(with_back(card(leaf), {3, 2, 1}, {3, 1, 0})) == 1); // the other diagonal
    CHECK(share_of(with_back(card(leaf), {0, 1, 2}, {0, 2, 3})) == 0); // duplicates that face the same way
    leaf.two_sided = true;
    CHECK(share_of(card(leaf)) == 1);
    leaf.texture = perforated(0).texture;
    CHECK(share_of(card(leaf)) == 0);
}

TEST_CASE("a wall with one grille is not foliage even if they share a material") {
    Material grille = perforated(2);
    grille.two_sided = true;
    for (const Index wall_material : {no_index, Index{0}}) {
        Soup soup = card(grille);
        append(soup, make_box({2, 0, 0}, {3, 1, 1}), "wall", wall_material);
        soup.uvs.resize(soup.triangles.size());
        CHECK(share_of(soup) == doctest::Approx(1.0 / 7));
        soup.parts = {{"both", 0, 14, 0}};
        CHECK(share_of(soup) == doctest::Approx(1.0 / 7));
    }
}

TEST_CASE("a mask answers for any box of UVs under each wrap") {
    // Only the right half is cut out, and the texture is large enough to be summed in blocks.
    Image image{3000, 1, std::vector<std::uint8_t>(12000, 0)};
    std::fill_n(image.rgba.begin(), 6000, 255);
    const auto coverage = [&](Wrap wrap, float from, float to) {
        const CutoutMask mask(
            {.texture = std::make_shared<Image>(image), .wrap_u = wrap, .alpha_mode = AlphaMode::mask});
        return mask.coverage({{{from, 0}, {to, 0}, {to, 1}}});
    };
    CHECK(coverage(Wrap::repeat, 0, 0.5F) == Coverage::solid);
    CHECK(coverage(Wrap::repeat, -0.5F, 0) == Coverage::cut_out);
    CHECK(coverage(Wrap::repeat, 0.9F, 1.1F) == Coverage::mixed);
    CHECK(coverage(Wrap::mirror, 0.6F, 1.4F) == Coverage::cut_out);
    CHECK(coverage(Wrap::mirror, -0.4F, 0.4F) == Coverage::solid);
    CHECK(coverage(Wrap::mirror, 0.9F, 1.6F) == Coverage::mixed);
    CHECK(coverage(Wrap::clamp, 0.6F, 1e30F) == Coverage::cut_out);
    CHECK(coverage(Wrap::clamp, -9, 0.4F) == Coverage::solid);
    CHECK(coverage(Wrap::repeat, 0, std::numeric_limits<float>::infinity()) == Coverage::mixed);
}
