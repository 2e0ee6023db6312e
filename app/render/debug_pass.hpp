// Draws a DrawList.
#pragma once

#include "app/render/programs.hpp"

namespace hullscope {

/// A picture is made by drawing each of these for every list, in this order. Glass is blended back to front, and only
/// then marks the depth that tells hidden lines from visible ones.
enum class DebugPass { solids, glass_backs, glass_fronts, ghosts, glass_depth, lines, points };

inline constexpr std::array debug_passes{DebugPass::solids, DebugPass::glass_backs, DebugPass::glass_fronts,
                                         DebugPass::ghosts, DebugPass::glass_depth, DebugPass::lines,
                                         DebugPass::points};

/// A DrawList on the GPU.
class UploadedList {
public:
    UploadedList(const DrawList& list, const View& view);

    /// Returns how many vertices that took.
    std::size_t draw(DebugPass pass, const Programs& programs) const;

private:
    struct Range {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Lines or points. Each kind of hiding takes a different number of draws.
    struct Marks {
        Range range;
        bool any_dimmed_or_shown = false;
        bool all_shown = true;
    };

    std::vector<GlVertex> pack(const DrawList& list, const View& view);
    void draw_faces(DebugPass pass, Range range, const Programs& programs) const;
    void draw_marks(const Marks& marks, unsigned primitive, const Program& program) const;

    std::array<Range, 3> faces_; ///< By `Fill`.
    Marks lines_;
    Marks points_;
    VertexBuffer buffer_;
};

} // namespace hullscope
