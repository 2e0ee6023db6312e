// The LOD tab's picture: one level large, and all of them side by side in a strip below it.
#pragma once

#include "app/document/questions.hpp"
#include "app/view/picture.hpp"
#include "app/view/viewing.hpp"

namespace hullscope {

class Ui;

/// All that the picture is made from.
struct ChainView {
    SharedAsset asset;
    const LevelsOfDetail::Result& chain;
    std::optional<LodGroup> group; ///< None for the file's own levels.
    std::size_t level;
    double metres_per_unit;
    const Camera& camera;
    const Viewing& viewing;

    [[nodiscard]] double error_of(std::size_t number) const {
        return chain.levels[number].error.distance * metres_per_unit;
    }

    /// From how many metres a game would show it as large as the camera does, at 1080 rows and 60°.
    [[nodiscard]] double distance() const;
};

Picture chain_picture(const ChainView& view);

/// The triangles' edges, and the place of the level's error.
void draw_chain_marks(Picture& picture, const ChainView& view);

/// Each level's figures and marks, on its cell of the strip.
void draw_strip_text(Ui& ui, const ChainView& view);

std::optional<std::size_t> level_under(const ChainView& view, WindowPoint cursor);

} // namespace hullscope
