// Every colour of the window. Those with a meaning start from Okabe and Ito's set for colour-blind readers.
#pragma once

#include "app/document/theme.hpp"
#include "engine/debug_draw/draw_list.hpp"

namespace hullscope {

struct Palette {
    Color backdrop; ///< Behind the scene.
    Color bar;
    Color panel;
    Color card;
    Color well; ///< Behind plots and lists.
    Color rule;
    Color accent;
    Color text;
    Color soft_text;
    Color faint_text;

    Color vermilion;
    Color amber;
    Color yellow; ///< Purple in the light theme, where yellow would vanish.
    Color green;
    Color sky;
    Color blue;
    Color pink;
    Color ink; ///< The strongest contrast to the backdrop.
    Color grey;

    Color collision;  ///< A file's own collision parts.
    Color back_faces; ///< The backs of one-sided faces.
};

const Palette& palette_of(Theme theme);

} // namespace hullscope
