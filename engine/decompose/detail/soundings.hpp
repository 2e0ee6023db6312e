// Where points are in relation to a solid. A search asks about much the same places again and again, so the answers
// for the middles of cubes are remembered, and serve for all that is in them.
#pragma once

#include "engine/decompose/detail/mesh_solid.hpp"

namespace hullscope::decomposition {

struct Sounding {
    enum class Place : std::uint8_t {
        close, ///< To the surface, on either side.
        outside,
        inside,
        by_an_opening, ///< Only the point's own winding number can tell.
    };

    Place place;
    Index near;               ///< A triangle that is nearly the nearest.
    double gap;               ///< The distance to that.
    double clearance;         ///< The place is the same for this far around.
    bool ends_in_air = false; ///< It is an opening that limits the clearance, and not the surface.
};

/// Not for several threads at once.
class Soundings {
public:
    /// It remembers some 2^`bits` cubes. `solid` must outlive it.
    Soundings(const MeshSolid& solid, int bits);

    [[nodiscard]] const MeshSolid& solid() const { return solid_; }

    /// It is `close` if its gap is found to be at most `margin`. `near` is a first guess.
    Sounding at(const Vec3& point, Index near, double margin);

private:
    struct Cube {
        std::uint64_t key = 0;
        Index nearest = 0;
        std::uint8_t clearance = 0;  ///< Of its middle, in 16ths of its side.
        std::uint8_t same_place = 0; ///< Likewise, how far from there the solid surely does not begin or end.
        Sounding::Place place = Sounding::Place::close;
    };

    const MeshSolid& solid_;
    Vec3 origin_;
    int bits_;
    std::vector<Cube> cubes_;
};

} // namespace hullscope::decomposition
