// A box and a tetrahedron, their Minkowski difference, and GJK's run on them.
#pragma once

#include "app/modes/collision/skin.hpp"
#include "app/view/timeline.hpp"
#include "engine/collision/gjk_steps.hpp"

namespace hullscope {

class Random;

struct Placement {
    Vec3 position;
    Vec3 turn; ///< Along the axis, and as long as the angle in radians.

    [[nodiscard]] Pose pose() const { return advanced({position}, {.angular = turn}, 1); }

    bool operator==(const Placement&) const = default;
};

/// Of A and of B.
using Arrangement = std::array<Placement, 2>;

// Every step of these two runs is clear from `usual_gjk_view`.
inline constexpr Arrangement overlapping_arrangement{
    {{{0, 0, 0}, {-1.7, 0.64, -2.02}}, {{0.34, 1.27, -0.13}, {-1.68, 1.34, 2.08}}}};
inline constexpr Arrangement apart_arrangement{
    {{{0, 0, 0}, {-0.72, 0.89, -0.92}}, {{2.28, -0.14, -0.96}, {-2.26, 1.52, -0.63}}}};
inline constexpr Vec3 usual_gjk_view{0.3, 0.35, 1};

/// Takes each body's position and turn. Throws `Error` unless those are twelve numbers.
Arrangement arrangement_from(std::span<const double> numbers);

/// One that takes GJK at least three steps.
Arrangement random_arrangement(Random& random);

enum class GjkPhase { support, subtract, decide };
inline constexpr Index gjk_phases = 3;

struct GjkScene {
    Arrangement arrangement;
    std::array<DressedShape, 2> bodies;
    DressedShape difference; ///< B − A. It is only for the picture: GJK never builds it.
    GjkRun run;

    explicit GjkScene(const Arrangement& placed);
};

/// A moment of a scene's run.
struct GjkView {
    const GjkScene& scene;
    Moment moment;

    [[nodiscard]] bool started() const { return moment.step > 0; }
    [[nodiscard]] GjkPhase phase() const { return static_cast<GjkPhase>(moment.phase); }

    /// Only once it has started.
    [[nodiscard]] const GjkStep& step() const { return scene.run.steps[moment.step - 1]; }
};

/// "w₁" for the corner that step 0 finds.
std::string corner_name(Index found_in);

} // namespace hullscope
