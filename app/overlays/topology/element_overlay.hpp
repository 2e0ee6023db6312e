// Draws a small mesh as a textbook would: every vertex and edge, the hidden ones hollow and dashed, and their numbers.
#pragma once

#include "app/document/countable.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

struct View;

/// Which elements bear their numbers. These count from 1, so the highest is the term of the formula.
struct ElementNumbers {
    bool vertices = false;
    bool edges = false;
    bool faces = false;
};

struct ElementLayers {
    bool shown = true;
    ElementNumbers numbers;
};

struct ElementView {
    std::shared_ptr<const Countable> countable;
    ElementNumbers numbers;
    bool under_boundary_loops = false; ///< Those will be drawn over the edges that they consist of.
};

/// For a picture whose first mesh is the countable one, and has its marks.
void draw_elements(Picture& picture, const ElementView& view, const View& camera_view);

} // namespace hullscope
