// A whole run of QuickHull, recorded so that any step can be looked at in any order. Step 0 is the bare points, step 1
// makes the first tetrahedron, and each later step adds one point.
#pragma once

#include "engine/hull/checks.hpp"
#include "engine/hull/convex_hull.hpp"
#include "engine/hull/steps.hpp"

#include <memory>
#include <utility>

namespace hullscope {

/// A face is part of the hull from step `made` until, but not in, step `removed`.
struct FaceLife {
    Triangle corners{};
    Index made = 0;
    Index removed = no_index;

    [[nodiscard]] bool alive_at(Index step) const { return made <= step && step < removed; }
};

/// A point is left `waiting` only by a run that stops at a fault.
enum class Fate : std::uint8_t { waiting, added, discarded };

struct PointLife {
    Index settled = no_index; ///< The step that added or discarded it.
    Index removed = no_index; ///< The step in which, as a vertex, it lost its last face.
    Fate fate = Fate::waiting;
    Index found_inside = no_index; ///< Only in a faulty run: the step that discarded a point which was added later.

    [[nodiscard]] Index discarded_in() const { return fate == Fate::discarded ? settled : found_inside; }
    [[nodiscard]] bool waits_at(Index step) const { return step < settled && step < found_inside; }
    [[nodiscard]] bool vertex_at(Index step) const { return fate == Fate::added && settled <= step && step < removed; }
};

/// What one step did, and the hull after it.
struct StepSummary {
    Index eye = no_index;       ///< The point that was added. None before step 2.
    FaceId eye_face = no_index; ///< The face that owned the eye.
    double eye_distance = 0;    ///< From the plane of that face.
    FaceId first_new_face = 0;  ///< The faces that one step makes have consecutive numbers.
    Index new_faces = 0;
    Index reassigned = 0; ///< The points that were given to a new face.
    Index discarded = 0;  ///< The points that were found to be inside.

    Index vertices = 0;
    Index edges = 0;
    Index faces = 0;   ///< Triangles: coplanar ones are not merged.
    Index outside = 0; ///< The points that faces still own.
    double volume = 0;
    std::size_t exact_tests = 0; ///< The tests that doubles could not decide, in all steps so far.
};

/// It never changes once made, so threads may share it, and copies share their memory. That memory follows the changes
/// that the steps make, not the size of the hull at each. Any step, face or point that is asked for must exist.
class HullHistory {
public:
    /// Runs `QuickHull` to the end; in float32, to the first broken invariant. `points` must outlive this object and
    /// its copies. Throws `Error` where `convex_hull` does.
    explicit HullHistory(std::span<const Vec3> points, Arithmetic arithmetic = Arithmetic::exact,
                         Progress* progress = nullptr);

    [[nodiscard]] std::span<const Vec3> points() const;
    [[nodiscard]] Arithmetic arithmetic() const;
    [[nodiscard]] const Simplex& simplex() const;

    /// The whole answer, when the points span no tetrahedron. Then the last step is 1, and `faces` is empty.
    [[nodiscard]] const std::optional<ConvexHull>& flat() const;

    /// What the last step broke, if a run in float32 stopped at that.
    [[nodiscard]] const std::optional<HullFault>& fault() const;

    [[nodiscard]] Index last_step() const;
    [[nodiscard]] std::span<const StepSummary> steps() const; ///< From step 0 to the last.
    [[nodiscard]] std::span<const FaceLife> faces() const;    ///< All that were ever made, by `FaceId`.
    [[nodiscard]] std::span<const PointLife> lives() const;   ///< One for each of `points`.

    /// The faces that the step's eye sees, and that the step removes.
    [[nodiscard]] std::span<const FaceId> seen_in(Index step) const;

    /// The outside points that `face` is given when it is made. It keeps them for as long as it lives.
    [[nodiscard]] std::span<const Index> owned_by(FaceId face) const;

    /// The tested point of each test in this step that needed exact arithmetic.
    [[nodiscard]] std::span<const Index> exact_tests_in(Index step) const;

    /// The hull after `step`, facing outwards. It takes time in proportion to the faces made so far.
    [[nodiscard]] std::vector<Triangle> triangles_at(Index step) const;

    /// The points that were found to be inside in `step` or before it, ascending.
    [[nodiscard]] std::vector<Index> discarded_by(Index step) const;

    /// The faces that own `point`, one after another.
    [[nodiscard]] std::vector<FaceId> owners_of(Index point) const;

    /// How far `point` is in front of the plane of `face`.
    [[nodiscard]] double distance(FaceId face, Index point) const;

    /// The library's own.
    struct Recording;

private:
    explicit HullHistory(std::shared_ptr<const Recording> recording) : recording_(std::move(recording)) {}

    std::shared_ptr<const Recording> recording_;
};

} // namespace hullscope
