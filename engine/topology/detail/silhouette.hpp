// A black and white picture of a mesh from one direction, and the gaps that it encloses.
#pragma once

#include "engine/core/raster.hpp"

#include <vector>

namespace hullscope {

/// In pixels.
struct SilhouetteAreas {
    int gaps = 0;
    int outline = 0; ///< What is covered, and the gaps.
};

/// Air does not pass between two pixels that an edge parts, so a wire encloses a gap however thin it is. Nothing may be
/// drawn on the outermost pixels.
class Silhouette {
public:
    static constexpr int size = 384;

    /// A side of so many triangles, which lie to its left.
    void add_edge(const Vec2& from, const Vec2& to, int triangles);

    /// Covers the pixels of a row for which `is_solid(x - begin)` holds.
    void cover_where(int y, int begin, int end, auto is_solid) {
        std::uint8_t* painted = &painted_[static_cast<std::size_t>(y) * size];
        for (int x = begin; x < end; ++x) {
            painted[x] |= static_cast<std::uint8_t>(is_solid(x - begin));
        }
    }

    SilhouetteAreas measure_and_clear();

private:
    /// Air in one row.
    struct Run {
        int y;
        int begin;
        int end;
    };

    void take_runs(int y, std::vector<Run>& runs);

    static constexpr std::size_t pixels = std::size_t{size} * size;
    std::vector<int> winding_change_ = std::vector<int>(pixels); ///< From the pixel on the left.
    std::vector<std::uint8_t> parted_from_left_ = std::vector<std::uint8_t>(pixels);
    std::vector<std::uint8_t> parted_from_below_ = std::vector<std::uint8_t>(pixels);
    std::vector<std::uint8_t> painted_ = std::vector<std::uint8_t>(pixels);
};

} // namespace hullscope
