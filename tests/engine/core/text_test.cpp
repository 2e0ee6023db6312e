#include "engine/core/text.hpp"

#include <doctest/doctest.h>

using namespace hullscope;

TEST_CASE("numbers are grouped and rounded for reading") {
    CHECK(format_count(0) == "0");
    CHECK(format_count(999) == "999");
    CHECK(format_count(-1234567) == "−1,234,567");
    CHECK(format_number(0.314159) == "0.3142");
    CHECK(format_number(12345.6) == "12,346");
    CHECK(format_number(-1.5e-9) == "−1.5e-09");
    CHECK(counted(1, "face") == "1 face");
    CHECK(counted(2000, "vertex", "vertices") == "2,000 vertices");
}

TEST_CASE("printable keeps every script and escapes what could steer a terminal") {
    CHECK(printable("путь 圆环 ğ 🙂") == "путь 圆环 ğ 🙂");
    CHECK(printable("a\x1b[2Jb\n") == "a\\x1b[2Jb\\x0a");
    CHECK(printable("caf\xe9") == "caf\\xe9");
    CHECK(printable("\xc0\xaf") == "\\xc0\\xaf");
    CHECK(printable("\xc2\x9b") == "\\x9b");
    CHECK(printable(std::string{'\xe2', '\x80', '\xae'}) == "\\u202e");
}
