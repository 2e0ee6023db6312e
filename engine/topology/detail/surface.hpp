// One patch as a surface of its own, with a basis of its loops.
#pragma once

#include "engine/topology/detail/chains.hpp"
#include "engine/topology/detail/gluing.hpp"

namespace hullscope {

/// Each fan is a vertex. An edge goes by the number of its lower side.
struct Surface {
    std::vector<Vec3> positions;
    std::vector<Triangle> triangles;
    std::vector<Index> mate;  ///< As in `Gluing`.
    std::vector<bool> turned; ///< As in `Gluing`.

    [[nodiscard]] Index edge_at(Index side) const { return std::min(side, mate[side]); }
    [[nodiscard]] const Vec3& at(Index corner) const { return positions[vertex_at(triangles, corner)]; }
};

/// `triangles` are all those of one patch, ascending.
Surface extract_surface(const Mesh& mesh, const Gluing& gluing, std::span<const Index> triangles);

/// A tree-cotree basis (Eppstein, "Dynamic Generators of Topologically Embedded Graphs", 2003). Loop i runs along
/// edges, and dual loop i runs across them; it meets loop i an odd number of times and no other. Boundaries are capped.
struct LoopBasis {
    LoopBasis(const Surface& surface, ChainTable& table);

    Index size = 0;
    std::vector<Index> along;  ///< For each edge, the loops that use it, as a number in the table.
    std::vector<Index> across; ///< The dual loops that cross it. Their sum along any loop is that loop's class.
};

} // namespace hullscope
