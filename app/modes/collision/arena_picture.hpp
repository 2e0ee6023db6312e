// Turns one tick of an arena into debug geometry and words.
#pragma once

#include "app/modes/collision/arena.hpp"
#include "app/view/palette.hpp"
#include "app/view/picture.hpp"
#include "engine/collision/detection.hpp"

namespace hullscope {

struct ArenaLayers {
    bool aabbs = false;
    bool temporal_aabbs = true;
    bool spheres = false;
    bool discs = false;
    bool margins = true;
    bool closest_points = true;
    bool names = true;
};

struct ArenaView {
    std::span<const ArenaBody> cast;
    Index tick;
    std::vector<Body> bodies; ///< Those of `cast`, at `tick`.
    Detection found;

    ArenaView(std::span<const ArenaBody> all, Index now);

    /// Tests any two bodies as if they were candidates.
    [[nodiscard]] CandidatePair test(BodyPair pair) const;
    [[nodiscard]] std::string names_of(BodyPair pair) const;
};

struct ArenaStyle {
    const Palette& colors;
    ArenaLayers layers;
    Vec3 camera; ///< Spheres are drawn as their outlines from here.
};

Color color_of(Standing standing, const Palette& colors);

void draw_bare_bodies(DrawList& list, const ArenaView& view, const Palette& colors);

/// This and the next add to the legend what they draw.
void draw_arena(Picture& picture, const ArenaView& view, const ArenaStyle& style);

/// The two boxes, the two spheres with the line d between their centres, and the closest points.
void draw_pair(Picture& picture, const ArenaView& view, BodyPair pair, const ArenaStyle& style);

/// The first and second body of a selected pair.
std::array<Color, 2> pair_colors(const Palette& colors);

Caption bare_arena_caption(const ArenaView& view);
Caption arena_caption(const ArenaView& view, const ArenaLayers& layers);

} // namespace hullscope
