// What exact arithmetic says of the steps of a run that did not use it.
#pragma once

#include "engine/hull/tolerance.hpp"

#include <optional>
#include <vector>

namespace hullscope {

/// Causes come before their effects.
enum class Mistake {
    unknown_face, ///< A removed face was not in the hull.
    eye_inside,
    unseen_removed,
    seen_kept,
    torn_horizon,
    no_area,
    not_closed,
    not_convex,
    inward_face,
    point_discarded, ///< Though it is in front of a new face.
    points_outside,  ///< At the end of the run.
};

/// The worst case of one mistake in one step.
struct Finding {
    Mistake mistake;
    std::vector<Triangle> faces;
    Index point = no_index;
    std::optional<double> distance; ///< Of the point, from the first of the faces. Positive is in front.
    std::vector<Edge> edges;
    std::size_t cases = 1; ///< Those of this severity: faces, edges or points.
    Index step = 0;
    Severity severity = Severity::fault;
};

struct Verdict {
    Allowance allowance;
    std::vector<Finding> findings; ///< By step. Within one, faults come first, and then it goes by `Mistake`.
    bool cut_off = false;          ///< As in `StepLog`.

    [[nodiscard]] std::span<const Finding> in_step(Index step) const;

    /// Null for a sound run.
    [[nodiscard]] const Finding* first_fault() const;

    /// The steps whose worst finding is that severe, ascending.
    [[nodiscard]] std::vector<Index> steps_with(Severity severity) const;
};

} // namespace hullscope
