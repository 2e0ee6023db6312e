// Hulls that are built a little in each frame, and are safe to collide with all along.
#pragma once

#include "engine/shapes/bounds.hpp"

#include <memory>
#include <vector>

namespace hullscope {

/// A convex solid. Every point of its cloud is within `margin` of it.
struct Collider {
    enum class Kind { box, hull };

    Kind kind = Kind::box;
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles; ///< Facing outwards. A flat hull has one side, and a segment or point none.
    double margin = 0;
    double volume = 0; ///< With the margin.
};

/// QuickHull that can pause anywhere, even within an iteration. Work is counted in points and faces looked at.
class RefiningHull {
public:
    /// A budget of this much pays for any piece of work that cannot be paused.
    static constexpr std::size_t least_budget = 1024;
    static constexpr std::size_t most_vertices = 256;

    /// Takes constant time. `points` must outlive this object, and `box` must hold them. Refining stops at
    /// `max_vertices`, from 4 to `most_vertices`. Throws `Error` if there are no points.
    RefiningHull(std::span<const Vec3> points, const Aabb& box, std::size_t max_vertices = most_vertices);

    /// The same, but it finds the box itself, in one pass over the points.
    explicit RefiningHull(std::span<const Vec3> points, std::size_t max_vertices = most_vertices);

    ~RefiningHull();
    RefiningHull(RefiningHull&&) noexcept;
    RefiningHull& operator=(RefiningHull&&) noexcept;

    /// Works until an iteration ends or less than `least_budget` is left. Returns the work done, at most `budget`.
    std::size_t refine(std::size_t budget);

    /// Whether the hull is exact or has all the vertices that it may have.
    [[nodiscard]] bool done() const;
    [[nodiscard]] std::size_t iterations() const;

    /// At first the box. It is replaced whenever the hull so far, with its margin, has less volume.
    [[nodiscard]] const std::shared_ptr<const Collider>& collider() const;

    /// No point of the collider or its margin is further than this from the true hull.
    [[nodiscard]] double error() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

struct SeenHull {
    RefiningHull* hull;
    double pixels_per_unit; ///< At the body's distance. 0 if it is out of sight.

    [[nodiscard]] double error_in_pixels() const { return hull->error() * pixels_per_unit; }
    [[nodiscard]] bool wants_work(double pixels) const { return !hull->done() && error_in_pixels() > pixels; }
};

/// Spends one frame's budget, always on the hull whose error on screen is largest, until none is over `pixels`.
/// Returns the work done, at most `budget`.
std::size_t refine_most_wrong(std::span<const SeenHull> hulls, std::size_t budget, double pixels);

} // namespace hullscope
