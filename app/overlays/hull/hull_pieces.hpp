// The large, slowly changing part of a hull's picture: the points, and the faces that the step leaves alone.
#pragma once

#include "app/overlays/hull/hull_view.hpp"
#include "app/view/picture.hpp"

namespace hullscope {

/// How the hull's ordinary parts are drawn. The more of them there are, the finer.
struct HullPens {
    explicit HullPens(const HullView& view);

    Color face;
    Pen edge;
    Pen vertex;
    Pen outside;
    std::optional<Pen> behind; ///< A ring, for an outside point that the hull hides. Dimmed, it would look discarded.
    std::optional<Pen> discarded;
};

/// Draws a face that is no highlight, with those of its edges that its neighbours do not draw.
void draw_plain_face(DrawList& list, const HullView& view, const HullPens& pens, FaceId id);

std::vector<Piece> hull_pieces(const HullView& view);

/// The points alone, all alike.
std::vector<Piece> bare_point_pieces(HullView view);

} // namespace hullscope
