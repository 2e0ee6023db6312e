// The groups of Chan's algorithm, each in a colour of its own.

#include "app/modes/plane/plane_picture.hpp"

#include <cmath>
#include <numbers>

namespace hullscope {
namespace {

/// Hues a golden angle apart, so that groups with neighbouring numbers differ most. They are paler than the colours
/// that have a meaning.
Color group_color(const PlaneView& view, std::size_t group) {
    const double hue = 2 * std::numbers::pi * std::numbers::phi * static_cast<double>(group);
    const double middle = view.colors.backdrop.g < 128 ? 170 : 125;
    const auto channel = [&](double third) {
        return static_cast<std::uint8_t>(middle + 75 * std::cos(hue + 2 * std::numbers::pi * third / 3));
    };
    return {channel(0), channel(1), channel(2)};
}

void draw_members(DrawList& list, const PlaneView& view, std::span<const Index> members, const Pen& pen) {
    Vec3 middle(0);
    for (const Index point : members) {
        middle += view.at(point) / static_cast<double>(members.size());
    }
    for (const Index point : members) {
        list.line(middle, view.at(point), pen);
    }
}

} // namespace

void draw_chan_groups(Picture& picture, const PlaneView& view) {
    const ChanRound& round = view.run.rounds[view.step().round];
    const bool splitting = view.step().kind == PlanarStep::Kind::group && view.testing();
    constexpr double fill = 0.3;
    for (std::size_t group = 0; group < round.hulls.size(); ++group) {
        const Pen pen{group_color(view, group), 1.5F, WhenHidden::show};
        splitting ? draw_members(picture.scenery.overlay, view, round.groups[group], pen)
                  : draw_chain(picture.scenery.overlay, view, round.hulls[group], Closure::closed, pen, fill);
    }
    const Color first = group_color(view, 0);
    picture.explain(splitting
                        ? LegendEntry{"groups, each in a colour", first, Swatch::line}
                        : LegendEntry{"groups' hulls, each in a colour", first.faded(fill), Swatch::face, Pen{first}});
}

} // namespace hullscope
