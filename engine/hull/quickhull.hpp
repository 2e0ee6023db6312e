// QuickHull, one iteration at a time.
#pragma once

#include "engine/hull/convex_hull.hpp"
#include "engine/hull/steps.hpp"

#include <memory>

namespace hullscope {

enum class HullStatus {
    running,
    finished,
    flat,        ///< Finished in step 1, because the points span no tetrahedron.
    torn_horizon ///< Only in float32: the faces that the eye sees are not one disc, so the step could not be made.
};

/// Builds a 3D convex hull one point at a time. With exact arithmetic it is closed and convex after every step.
class QuickHull {
public:
    /// `points` must outlive this object. Throws `Error` if there are none. In float32, a point sees a face only if it
    /// is more than `epsilon` in front of it.
    explicit QuickHull(std::span<const Vec3> points, Arithmetic arithmetic = Arithmetic::exact, double epsilon = 0);
    ~QuickHull();
    QuickHull(QuickHull&&) noexcept;
    QuickHull& operator=(QuickHull&&) noexcept;

    [[nodiscard]] HullStatus status() const;
    [[nodiscard]] bool done() const { return status() != HullStatus::running; }

    /// Builds the first tetrahedron, or adds the point that is furthest outside its face. Describes the step in
    /// `record`, if one is given. Does nothing once `done`. Throws `Error` where `convex_hull` does.
    void step(StepRecord* record = nullptr);

    /// After `torn_horizon`, discards that step's eye, so that the run can go on. Otherwise it does nothing.
    void drop_eye();

    // These need step 1 to have been made.

    [[nodiscard]] const Simplex& simplex() const;

    /// The faces as they are, facing outwards.
    [[nodiscard]] std::vector<Triangle> triangles() const;

    /// The hull of the points added so far, with coplanar faces merged. Needs exact arithmetic.
    [[nodiscard]] ConvexHull hull() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace hullscope
