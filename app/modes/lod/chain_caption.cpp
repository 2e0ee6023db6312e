#include "app/modes/lod/chain_caption.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace hullscope {
namespace {

std::string length_on_one_line(double metres) {
    std::string text = format_length(metres);
    return text.replace(text.find(' '), 1, "\u00a0");
}

std::string opening_sentence(const ChainView& view) {
    const std::size_t count = view.chain.levels.size();
    if (!view.group) {
        return fmt::format("The file has {} of its own, each measured against the first.", counted(count, "LOD"));
    }
    if (count == 1) {
        return view.group->name + " has a single LOD, so all of it is drawn at any distance.";
    }
    return fmt::format("{} has {}, each meant to keep {:.3g}% of the triangles of the last.", view.group->name,
                       counted(count, "LOD"), 100 * view.group->ratio);
}

std::string error_sentence(const ChainView& view) {
    const double error = view.error_of(view.level);
    if (error == 0) {
        return "It has the very shape of LOD 0.";
    }
    const double pixels = distance_of_one_pixel(error) / view.distance();
    return fmt::format("It is up to {} from LOD 0, which is one pixel at {}. Seen as here, from {}, that is {}.",
                       length_on_one_line(error), length_on_one_line(distance_of_one_pixel(error)),
                       length_on_one_line(view.distance()),
                       pixels < 0.95   ? "under a pixel"
                       : pixels < 1.05 ? "one pixel"
                                       : fmt::format("{:.{}f} pixels", pixels, pixels < 10 ? 1 : 0));
}

std::string marks_sentences(const ChainView& view) {
    const ChainLevel& level = view.chain.levels[view.level];
    const ChainLevel& before = view.chain.levels[view.level - 1];
    std::string text;
    if (level.genus != before.genus) {
        text += fmt::format(" Its genus goes from {} to {}.", format_count(before.genus), format_count(level.genus));
    }
    if (level.openings != before.openings) {
        text +=
            fmt::format(" Its openings go from {} to {}.", format_count(before.openings), format_count(level.openings));
    }
    if (level.stalls()) {
        text += fmt::format(" Simplifying stalls short of {}: fewer would break its seams or its shape.",
                            counted(*level.target, "triangle"));
    }
    return text;
}

} // namespace

Caption chain_caption(const ChainView& view) {
    const std::string title =
        fmt::format("LOD {}: {}", view.level, counted(view.chain.levels[view.level].triangles, "triangle"));
    if (view.level > 0) {
        return {title, error_sentence(view) + marks_sentences(view)};
    }
    const bool has_more = view.chain.levels.size() > 1;
    return {title, opening_sentence(view),
            has_more ? "Press U for the next level." : "Try another group in the panel."};
}

} // namespace hullscope
