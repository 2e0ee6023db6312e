// Short loops around the handles and tunnels of a surface.
#pragma once

#include "engine/topology/topology.hpp"

namespace hullscope {

enum class LoopKind {
    handle,    ///< It bounds inside the solid: cutting along it severs a handle.
    tunnel,    ///< It bounds outside: a membrane across it closes a tunnel.
    generator, ///< On a patch that has no inside and outside.
};

inline const char* name_of(LoopKind kind) {
    return std::array{"handle", "tunnel", "generator"}.at(static_cast<std::size_t>(kind));
}

/// One homology class over Z/2, in the mesh's own coordinates.
struct Loop {
    LoopKind kind = LoopKind::generator;
    Index patch = 0;
    double length = 0;                     ///< Of all its curves.
    std::vector<std::vector<Vec3>> curves; ///< On the surface, and closed: the last point joins the first.
};

struct Loops {
    std::vector<Loop> loops;        ///< By patch, then by kind, then shortest first.
    std::vector<std::string> notes; ///< Why some patches have plain generators, or loops that are less shortened.
};

/// A closed orientable patch of genus g that does not cross itself gets g handle and g tunnel loops. Any other gets the
/// generators of the surface with its boundary loops capped: two for each handle and one for each cross-cap. Above
/// genus 100, a patch's loops are shortened less, which keeps the time near-linear.
Loops find_loops(const Mesh& mesh, Progress* progress = nullptr);

/// The same, for a caller that has `measure_topology(mesh)` already.
Loops find_loops(const Mesh& mesh, const Topology& topology, Progress* progress = nullptr);

} // namespace hullscope
