#include "app/platform/platform.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hullscope;

namespace {

Image drawn(const std::string& text, int width = 1000, Overflow overflow = Overflow::shorten) {
    return draw_shaped({text, Weight::regular, 20, width, overflow});
}

int ink(const Image& image) {
    int sum = 0;
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        sum += image.rgba[alpha];
    }
    return sum;
}

} // namespace

TEST_CASE("Inter is built in, in two weights") {
    const FontFile regular = find_font(Weight::regular).value();
    CHECK(regular.bytes.starts_with("OTTO"));
    CHECK(regular.has(U'ж'));
    CHECK_FALSE(regular.has(U'圆'));
    CHECK(find_font(Weight::bold).value().bytes != regular.bytes);
    CHECK(ink(draw_shaped({"hull", Weight::bold, 20, 1000, Overflow::wrap})) > 1.2 * ink(drawn("hull")));
}

TEST_CASE("the system draws the letters that Inter lacks, and joins Arabic's") {
    std::set<std::vector<std::uint8_t>> pictures; // boxes would all look alike
    for (const char* name : {"圆环", "立方", "حلقة", "مكعب"}) {
        CHECK(pictures.insert(drawn(name).rgba).second);
    }
    CHECK(drawn("ببب").width < 2.5 * drawn("ب").width);
}

TEST_CASE("text that is too wide wraps, or loses its middle") {
    const std::string middle(40, 'm');
    const Image line = drawn("圆" + middle + "a", 200);
    CHECK(line.width <= 200);
    CHECK(line.width > 170);
    CHECK(line.rgba != drawn("立" + middle + "a", 200).rgba);
    CHECK(line.rgba != drawn("圆" + middle + "b", 200).rgba);
    CHECK(line.rgba == drawn("圆" + middle + middle + "a", 200).rgba);
    const std::string words = "the quick brown fox jumps over the lazy dog, and then over its convex hull";
    const Image wrapped = drawn(words, 200, Overflow::wrap);
    CHECK(wrapped.width <= 200);
    CHECK(ink(wrapped) == doctest::Approx(ink(drawn(words))).epsilon(0.05));
}
