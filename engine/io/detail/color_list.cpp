#include "engine/io/detail/color_list.hpp"

#include "engine/io/detail/words.hpp"

#include <glm/common.hpp>

namespace hullscope::io {

void ColorList::set(std::size_t first, std::size_t end, const Vec3& color, std::optional<double> alpha) {
    const std::array channels{color.r, color.g, color.b, alpha.value_or(1)};
    if (!std::ranges::all_of(channels, [](double channel) { return std::abs(channel) <= 255; })) {
        return;
    }
    for (const double channel : channels) {
        all_whole_ &= channel == std::floor(channel);
        any_above_one_ |= channel > 1;
    }
    stated_.resize(first, glm::vec4(INFINITY));
    stated_.resize(end, glm::vec4(color, alpha.value_or(INFINITY)));
}

void ColorList::set(std::size_t first, std::size_t end, std::string_view words) {
    if (trimmed(words).empty()) {
        return;
    }
    const Vec3 color = take_vector(words);
    const std::string_view alpha = trimmed(words);
    set(first, end, color, alpha.empty() ? std::nullopt : std::optional(parse_real(alpha).value_or(NAN)));
}

std::vector<Color> ColorList::colors(std::size_t count) const {
    const double full = all_whole_ && any_above_one_ ? 255 : 1;
    std::vector<Color> colors(stated_.empty() ? 0 : count, white);
    for (std::size_t i = 0; i < std::min(count, stated_.size()); ++i) {
        colors[i] = color_from_srgb(min(glm::dvec4(stated_[i]) / full, 1.0));
    }
    return colors;
}

void set_colors(const ColorList& of_vertices, const ColorList& of_triangles, std::size_t vertex_count,
                std::span<const Triangle> triangles, Appearance& appearance) {
    set_corners({.colors = of_vertices.colors(vertex_count)}, triangles, 0, triangles.size(), appearance);
    if (appearance.colors.empty()) {
        for (const Color& color : of_triangles.colors(triangles.size())) {
            appearance.colors.push_back({color, color, color});
        }
    }
}

} // namespace hullscope::io
