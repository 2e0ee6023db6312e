// One step of a decomposition, as a picture, a caption and a place on the plot.
#pragma once

#include "app/modes/decompose/course.hpp"
#include "app/overlays/shapes/fit_marks.hpp"

namespace hullscope {

class Ui;
struct Area;

struct CourseView {
    const std::shared_ptr<const Course>& course;
    Index number; ///< The step's.
    double tolerance;
    double metres_per_unit;

    [[nodiscard]] const DecompositionStep& step() const { return course->decomposition().steps[number]; }
    [[nodiscard]] const Stage& stage() const { return course->stages[number]; }
    [[nodiscard]] const PieceHull& hull(Index which) const { return course->decomposition().hulls[which]; }
    [[nodiscard]] const PieceHull& worst() const { return hull(stage().worst); }

    /// That of the worst hull's body.
    [[nodiscard]] FitScale scale() const { return {metres_per_unit, course->diagonals[worst().body]}; }
};

void draw_step_hulls(Picture& picture, const CourseView& view);

/// The outlines of the hulls that it made, as seen from `eye`, and the plane of a split.
void draw_step_change(Picture& picture, const CourseView& view, const Vec3& eye);

/// It speaks of the miss if that is known, and greater than the excess.
Caption course_caption(const CourseView& view, double miss = 0);

/// A side card that plots the error against the count. Returns the step that is clicked or dragged over.
std::optional<Index> draw_error_card(Ui& ui, const Area& scene, const CourseView& view);

} // namespace hullscope
