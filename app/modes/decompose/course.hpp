// A decomposition as a choice: the error and the count of hulls at each of its steps.
#pragma once

#include "app/document/collision_questions.hpp"

namespace hullscope {

struct Stage {
    std::size_t hulls = 0;
    double error = 0; ///< The greatest excess, each as a share of its own body's diagonal.
    Index worst = 0;  ///< The hull that has it.
};

struct Course {
    std::shared_ptr<const DecomposedAsset> decomposed;
    std::vector<Stage> stages;       ///< One for each step.
    std::vector<double> diagonals;   ///< One for each body.
    std::vector<std::size_t> colors; ///< One for each hull. It keeps that of the hull whose place it takes.
    Index turn = 0;                  ///< The step before the first merge, or else the last.

    [[nodiscard]] const Decomposition& decomposition() const { return decomposed->decomposition; }

    /// The step with the fewest hulls within `tolerance`, and of those the closest. With none within it, the closest.
    [[nodiscard]] Index fewest_within(double tolerance) const;

    /// The step from the turn on whose count is nearest, by ratio.
    [[nodiscard]] Index merged_to(double hulls) const;
};

Course course_of(std::shared_ptr<const DecomposedAsset> decomposed);

/// The question that a course answers.
struct Decomposing {
    using Result = Course;

    /// Engines that would give the asset the same bodies ask the same question.
    static Decomposing of(const Asset& asset, std::optional<GameEngine> engine, FoliageCards foliage);

    std::optional<GameEngine> engine;
    FoliageCards foliage = FoliageCards::left_out;

    Result work_out(const Asset& asset, Progress& progress) const;
    bool operator==(const Decomposing&) const = default;
};

} // namespace hullscope
