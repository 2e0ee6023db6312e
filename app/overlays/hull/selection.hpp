// A point or face of a hull's run that the user asks about, and its story.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/camera.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

struct Selection {
    enum class Kind { point, face };

    Kind kind;
    Index number; ///< An input index or a `FaceId`.

    bool operator==(const Selection&) const = default;
};

struct Fact {
    std::string name;
    std::string value;
    std::optional<Index> step; ///< The step that it tells of.
};

struct Story {
    std::string title;
    std::vector<Fact> facts;
};

/// A point if one is near the cursor, else the nearest face of the hull.
std::optional<Selection> pick(const HullView& view, const View& camera, WindowPoint cursor);

Story story_of(const HullView& view, Selection selection);

/// The next step after the complete ones that adds, reassigns, discards or removes the point.
std::optional<Index> next_touch(const HullView& view, Index point);

void draw_selection(Picture& picture, const HullView& view, Selection selection);

} // namespace hullscope
