// A whole run of QuickHull, recorded so that any step can be looked at in any order.
#pragma once

#include "engine/hull/checks.hpp"
#include "engine/hull/quickhull.hpp"

namespace hullscope {

/// A face is part of the hull from step `made` until, but not in, step `removed`.
struct FaceLife {
    Triangle corners;
    Index made;
    Index removed = no_index;

    [[nodiscard]] bool alive_at(Index step) const { return made <= step && step < removed; }
};

enum class Fate : std::uint8_t { waiting, added, discarded };

struct PointLife {
    Index settled = no_index; ///< The step that added or discarded it.
    Index removed = no_index; ///< The step in which, as a vertex, it lost its last face.
    Fate fate = Fate::waiting;

    [[nodiscard]] bool vertex_at(Index step) const { return fate == Fate::added && settled <= step && step < removed; }
};

/// What one step did, and the hull after it. Step 0 is the bare points.
struct StepSummary {
    Index eye = no_index;
    FaceId eye_face = no_index;
    double eye_distance = 0;
    FaceId first_new_face = 0;
    Index new_faces = 0;
    Index reassigned = 0;
    Index discarded = 0;

    Index vertices = 0;
    Index edges = 0;
    Index faces = 0;
    Index outside = 0;
    double volume = 0;
    std::size_t exact_tests = 0; ///< In all steps so far.
};

/// A face's outside set never changes while the face lives. So each is stored once, and the state at a step is just
/// the faces alive then: memory follows the changes made, and there is nothing to undo.
class HullHistory {
public:
    /// Runs to the end; in float32, to the first broken invariant. `points` must outlive this object.
    HullHistory(std::span<const Vec3> points, Arithmetic arithmetic, Progress* progress = nullptr);

    [[nodiscard]] std::span<const Vec3> points() const { return points_; }
    [[nodiscard]] Arithmetic arithmetic() const { return arithmetic_; }
    [[nodiscard]] const Simplex& simplex() const { return simplex_; }

    /// The whole answer, when the points span no tetrahedron. Then there is one step, and no face.
    [[nodiscard]] const std::optional<ConvexHull>& flat() const { return flat_; }

    /// What the last step broke, in float32.
    [[nodiscard]] const std::optional<HullFault>& fault() const { return fault_; }

    [[nodiscard]] Index last_step() const { return static_cast<Index>(steps_.size() - 1); }
    [[nodiscard]] std::span<const StepSummary> steps() const { return steps_; }
    [[nodiscard]] std::span<const FaceLife> faces() const { return faces_; }
    [[nodiscard]] std::span<const PointLife> lives() const { return lives_; }

    [[nodiscard]] std::span<const FaceId> seen_in(Index step) const;
    [[nodiscard]] std::span<const Index> owned_by(FaceId face) const;

    /// The tested point of each test in this step that needed exact arithmetic.
    [[nodiscard]] std::span<const Index> exact_tests_in(Index step) const;

    [[nodiscard]] std::vector<Triangle> triangles_at(Index step) const;
    [[nodiscard]] std::vector<Index> discarded_by(Index step) const;

    /// The faces that own `point`, one after another.
    [[nodiscard]] std::vector<FaceId> owners_of(Index point) const;

    /// How far `point` is in front of the plane of `face`.
    [[nodiscard]] double distance(FaceId face, Index point) const;

private:
    void append(const StepRecord& record);
    void append_flat(ConvexHull hull);
    void note_removed_vertices(const StepRecord& record);
    [[nodiscard]] double cone_volume(const Triangle& face) const;
    [[nodiscard]] std::optional<HullFault> check_last_step(const StepRecord& record) const;

    std::span<const Vec3> points_;
    Arithmetic arithmetic_;
    Simplex simplex_;
    std::optional<ConvexHull> flat_;
    std::optional<HullFault> fault_;
    std::vector<StepSummary> steps_;
    std::vector<FaceLife> faces_;
    std::vector<PointLife> lives_;
    std::vector<FaceId> seen_;
    std::vector<std::size_t> seen_ends_{0};
    std::vector<Index> owned_;
    std::vector<std::size_t> owned_starts_{0};
    std::vector<Index> exact_tests_;
};

} // namespace hullscope
