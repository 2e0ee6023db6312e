// The colours of OBJ, PLY and OFF, whose channels run to 1 in some files and to 255 in others.
#pragma once

#include "engine/io/detail/vertex_appearance.hpp"

#include <optional>
#include <string_view>

namespace hullscope::io {

/// A file counts to 255 if all its channels are whole numbers, and one is more than 1.
class ColorList {
public:
    /// Gives the entries from `first` up to `end` an sRGB colour, unless it is damaged. Entries are set in order.
    void set(std::size_t first, std::size_t end, const Vec3& color, std::optional<double> alpha);

    /// Likewise, if `words` are three or four numbers.
    void set(std::size_t first, std::size_t end, std::string_view words);

    /// Empty if none was set. Otherwise `count` entries, white where none was.
    [[nodiscard]] std::vector<Color> colors(std::size_t count) const;

private:
    std::vector<glm::vec4> stated_; ///< Infinity stands for a channel that was not.
    bool all_whole_ = true;
    bool any_above_one_ = false;
};

/// Gives all of a file's `triangles` the colours of their vertices, or if those have none, the colours of their own.
void set_colors(const ColorList& of_vertices, const ColorList& of_triangles, std::size_t vertex_count,
                std::span<const Triangle> triangles, Appearance& appearance);

} // namespace hullscope::io
