// Draws a DrawList.
#pragma once

#include "app/render/programs.hpp"

#include <functional>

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

    /// What the pens of the lines, or of the points, do when hidden. It decides how many draws they take.
    struct Hiding {
        bool any_dimmed_or_shown = false;
        bool all_shown = true;

        void add(const Pen& pen);
    };

    std::vector<GlVertex> pack_faces_and_points(const DrawList& list, const View& view);
    std::vector<GlLine> pack_lines(const DrawList& list, const View& view);
    void draw_faces(DebugPass pass, Range range, const Programs& programs) const;
    static void draw_marks(const Hiding& hiding, const Program& program, const std::function<void()>& draw_all);

    std::array<Range, 3> faces_; ///< By `Fill`.
    Range points_;
    Hiding point_hiding_;
    Hiding line_hiding_;
    VertexBuffer buffer_;
    LineBuffer lines_;
};

} // namespace hullscope
