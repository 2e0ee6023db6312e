#include "app/view/palette.hpp"

namespace hullscope {
namespace {

constexpr Palette dark{
    .backdrop = Color::hex(0x14161a),
    .bar = Color::hex(0x1a1d23),
    .panel = Color::hex(0x1f232b),
    .card = Color::hex(0x2b303a),
    .well = Color::hex(0x181b21),
    .rule = Color::hex(0x333944),
    .accent = Color::hex(0x0072b2),
    .text = Color::hex(0xe6e8ec),
    .soft_text = Color::hex(0xaab0bb),
    .faint_text = Color::hex(0x858c99),
    .vermilion = Color::hex(0xff6a1f),
    .amber = Color::hex(0xe69f00),
    .yellow = Color::hex(0xf0e442),
    .green = Color::hex(0x00c08b),
    .sky = Color::hex(0x56b4e9),
    .blue = Color::hex(0x0a7cc0),
    .pink = Color::hex(0xe58fbf),
    .ink = Color::hex(0xffffff),
    .grey = Color::hex(0x808896),
    .collision = Color::hex(0x2fe0d0),
    .back_faces = Color::hex(0x9a72e8),
};

constexpr Palette light{
    .backdrop = Color::hex(0xffffff),
    .bar = Color::hex(0xf4f5f8),
    .panel = Color::hex(0xeef0f4),
    .card = Color::hex(0xdde1e9),
    .well = Color::hex(0xfafbfd),
    .rule = Color::hex(0xcfd4dd),
    .accent = Color::hex(0x0072b2),
    .text = Color::hex(0x15181e),
    .soft_text = Color::hex(0x434a57),
    .faint_text = Color::hex(0x626a78),
    .vermilion = Color::hex(0xd54200),
    .amber = Color::hex(0xc78400),
    .yellow = Color::hex(0x6a1fb0),
    .green = Color::hex(0x00875f),
    .sky = Color::hex(0x0072b2),
    .blue = Color::hex(0x56b4e9),
    .pink = Color::hex(0xb8508b),
    .ink = Color::hex(0x101216),
    .grey = Color::hex(0x8a919d),
    .collision = Color::hex(0x00a39b),
    .back_faces = Color::hex(0xa583ee),
};

} // namespace

const Palette& palette_of(Theme theme) {
    return theme == Theme::dark ? dark : light;
}

} // namespace hullscope
