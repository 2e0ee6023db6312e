// Lettered bodies that stand in the plane z = 0, and the run of sweep and prune on their boxes.
#pragma once

#include "app/modes/collision/skin.hpp"
#include "app/view/timeline.hpp"
#include "engine/collision/sweep_steps.hpp"

namespace hullscope {

class Random;

inline constexpr std::size_t sweep_bodies = 8;
inline constexpr std::size_t sweep_pairs = sweep_bodies * (sweep_bodies - 1) / 2;

/// Where the boxes stay.
inline constexpr Aabb sweep_yard{{-8, 0.4, 0}, {8, 5, 0}};

/// Of each body's origin.
using Places = std::array<Vec2, sweep_bodies>;

inline constexpr Places usual_places{
    {{-4.9, 2.3}, {-2.75, 1.35}, {-6.75, 3.55}, {3.6, 3.9}, {3.9, 1.15}, {-3, 4.2}, {1.2, 3}, {6.3, 1.9}}};

/// Takes each body's x and y. Throws `Error` if there are more or fewer.
Places places_from(std::span<const double> numbers);

Places random_places(Random& random);

enum class SweepPhase { drop, test, add };
inline constexpr Index sweep_phases = 3;

class SweepScene {
public:
    explicit SweepScene(const Places& places);

    /// Each goes as near to its place as the yard allows.
    void arrange(const Places& places);

    [[nodiscard]] const Places& places() const { return places_; }
    [[nodiscard]] const DressedShape& look(Index body) const { return looks_[body]; }
    [[nodiscard]] Pose pose(Index body) const;
    [[nodiscard]] const Aabb& box(Index body) const { return boxes_[body]; }

    /// Along x.
    [[nodiscard]] std::span<const SweepStep> steps() const { return steps_; }

private:
    std::vector<DressedShape> looks_;
    Places places_;
    std::array<Aabb, sweep_bodies> boxes_;
    std::vector<SweepStep> steps_;
};

/// What the sweep has made of a box so far.
enum class SweepStanding { waiting, entering, active, dropped, passed };

/// A moment of a scene's run.
struct SweepView {
    const SweepScene& scene;
    Moment moment;
    std::array<SweepStanding, sweep_bodies> standings{};
    std::vector<Index> active;   ///< From left to right. The entering box is in it once it has been added.
    std::vector<BodyPair> found; ///< The pairs so far whose boxes overlap.
    std::size_t tests = 0;       ///< So far.

    SweepView(const SweepScene& shown, Moment now);

    [[nodiscard]] bool started() const { return moment.step > 0; }
    [[nodiscard]] SweepPhase phase() const { return static_cast<SweepPhase>(moment.phase); }

    /// Only once it has started.
    [[nodiscard]] const SweepStep& step() const { return scene.steps()[moment.step - 1]; }
};

inline std::string letter_of(Index body) {
    return {static_cast<char>('A' + body)};
}

} // namespace hullscope
