// Bodies that drift, spin and pass through each other. They turn back at unseen walls, so that the tick alone
// decides every pose.
#pragma once

#include "app/modes/collision/skin.hpp"
#include "engine/collision/gjk.hpp"
#include "engine/core/random.hpp"

#include <string>

namespace hullscope {

/// Where the bodies' origins stay.
inline constexpr Aabb arena_walls{{-4.6, -1, -3.2}, {4.6, 3, 3.2}};

struct ArenaBody {
    enum class Origin { primitive, input };

    std::string name;
    DressedShape look;
    Pose pose; ///< At `placed_at`.
    Velocity velocity;
    Index placed_at = 0;
    Origin origin = Origin::primitive;

    /// Its velocity is the one that takes it to the next tick's pose.
    [[nodiscard]] Body at(Index tick) const;

    /// Makes `tick` the one that `pose` and `velocity` describe, without changing its path.
    void settle_at(Index tick);
};

/// A body of the primitive that has this index, drifting and spinning somewhere. A plane is a slope at rest.
ArenaBody random_body(std::size_t primitive, Random& random);

/// One of each primitive, with the plane as the floor. The hull stands in for the input.
std::vector<ArenaBody> all_shapes_scene(Random& random);

/// A pellet that is never inside the wall at any tick, and crosses it again and again.
std::vector<ArenaBody> tunnelling_scene();

} // namespace hullscope
