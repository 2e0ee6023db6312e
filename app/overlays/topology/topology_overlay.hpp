// Draws what is notable in a mesh's topology over it.
#pragma once

#include "app/view/palette.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

struct TopologyLayers {
    bool boundary_loops = true;
    bool nonmanifold = true;
    bool flipped_faces = true;
    bool orientation_seam = true;
    bool inside_out = true;
    bool openings = true;
    bool loops = false;
};

/// Consecutive patches: one, or those of a component.
struct PatchRange {
    Index first = 0;
    Index count = 0;

    [[nodiscard]] bool contains(Index patch) const { return patch - first < count; }
};

struct TopologyView {
    SharedAsset asset;                    ///< Not a point cloud.
    std::optional<TopologyLayers> layers; ///< Without them, only the selection is drawn.
    std::optional<PatchRange> selected;
    std::shared_ptr<const Loops> loops; ///< Null until they have been found.
    Theme theme = Theme::dark;
};

/// Adds pieces, and a legend entry for each layer that has something to show.
void draw_topology(Picture& picture, const TopologyView& view);

Sphere bounds_of(const Asset& asset, PatchRange patches);

} // namespace hullscope
