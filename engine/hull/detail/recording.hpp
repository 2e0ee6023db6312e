// What a `HullHistory` holds, and how steps are added to it.
#pragma once

#include "engine/hull/history.hpp"

namespace hullscope {

/// A face's outside set never changes while the face lives. So each is stored once, and the state at a step is just
/// the faces alive then: there is nothing to undo.
struct HullHistory::Recording {
    /// At step 0.
    Recording(std::span<const Vec3> input, Arithmetic used);

    std::span<const Vec3> points;
    Arithmetic arithmetic;
    Simplex simplex;
    std::optional<ConvexHull> flat;
    std::optional<HullFault> fault;
    std::vector<StepSummary> steps;
    std::vector<FaceLife> faces;
    std::vector<PointLife> lives;
    std::vector<FaceId> seen;
    std::vector<std::size_t> seen_ends{0};
    std::vector<Index> owned;
    std::vector<std::size_t> owned_starts{0};
    std::vector<Index> exact_tests;

    /// The faces need not form a hull. `simplex` must be set first.
    void append(const StepRecord& record);

    /// A step that could not be made: its seen faces stay.
    void append_given_up(const StepRecord& record);

    void append_flat(ConvexHull hull);

    /// How much of the work is done, from 0 to 1.
    [[nodiscard]] double share_settled() const { return 1 - steps.back().outside / static_cast<double>(points.size()); }
    [[nodiscard]] Index last_step() const { return static_cast<Index>(steps.size() - 1); }
    [[nodiscard]] std::span<const Index> owned_by(FaceId face) const;

    HullHistory finish() &&;

private:
    void begin_step(const StepRecord& record);
    void make_face(const NewFace& face);
    void remove_face(FaceId id);
    void discard(std::span<const Index> inside);
    [[nodiscard]] double cone_volume(const Triangle& face) const;

    std::vector<Index> faces_around_; ///< For each point, how many of the live faces have it as a corner.
};

} // namespace hullscope
