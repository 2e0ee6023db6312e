// One patch as a surface of its own.
#pragma once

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

} // namespace hullscope
