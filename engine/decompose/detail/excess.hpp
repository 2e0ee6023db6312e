// How far some triangles stand off a solid, where they are outside it: a hull's faces off the mesh, or the reverse.
#pragma once

#include "engine/decompose/detail/soundings.hpp"
#include "engine/shapes/deviation.hpp"

namespace hullscope::decomposition {

/// Where the vertices of the triangles are.
enum class Vertices { in_the_solid, anywhere };

struct ExcessSearch {
    double slack;     ///< It looks no further for what is at most this share greater than what it has.
    double least;     ///< Nor for what is less than this.
    double finest;    ///< Nor between samples that are this close.
    double slope = 1; ///< How fast it takes the distance to rise. Below 1 it may overlook a narrow peak.
    double too_much = std::numeric_limits<double>::infinity(); ///< It stops as soon as it finds that much.
    Vertices vertices = Vertices::in_the_solid;
};

/// A face across an opening lies on the solid's very boundary, so it is judged a little nearer to its hull's centre.
bool is_in_solid(const MeshSolid& solid, const Vec3& on_face, const Vec3& centre);

/// `centre` is inside the hull that the triangles belong to. It matters only where the solid has openings.
Deviation excess_of(Soundings& soundings, std::span<const Vec3> vertices, std::span<const Triangle> triangles,
                    const Vec3& centre, const ExcessSearch& search);

} // namespace hullscope::decomposition
