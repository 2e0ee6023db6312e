// How a flaw is drawn, found with the mouse, and looked at.
#pragma once

#include "app/modes/check/check_picture.hpp"

namespace hullscope {

struct FaceLook {
    Color color;
    Fill fill;
    Pen edge;
};

/// Without the sides that are inside a polygon.
void draw_their_triangle(DrawList& list, const ReviewedSurface& surface, Index triangle, const FaceLook& look);

enum class Prominence { one_of_many, beside_the_subject, subject };

void mark_flaw(DrawList& list, const CheckView& view, const Flaw& flaw, Prominence prominence);
LegendEntry legend_for(const CheckView& view, const Flaw& flaw);

/// The view's flaw, with its corners' names and its distance.
void draw_subject(Picture& picture, const CheckView& view);

/// Whether the overview marks it. Slips would bury the faults.
inline bool in_overview(const HullReview& review, const Flaw& flaw) {
    return flaw.severity == review.flaws.front().severity;
}

/// Its place among the review's flaws.
std::optional<Index> flaw_under(const HullReview& review, const View& view, WindowPoint cursor);

Sphere sphere_around(const HullReview& review, const Flaw& flaw);

/// From where the view's flaw is seen from outside and at a slant, so that its depth shows. None if any will do.
std::optional<Vec3> direction_for(const CheckView& view, const Camera& camera);

} // namespace hullscope
