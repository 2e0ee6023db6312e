#include "engine/topology/detail/surface.hpp"

#include "engine/core/union_find.hpp"

#include <algorithm>

namespace hullscope {

Surface extract_surface(const Mesh& mesh, const Gluing& gluing, std::span<const Index> triangles) {
    Surface surface;
    UnionFind fans(3 * triangles.size());
    for (const Index triangle : triangles) {
        surface.turned.push_back(gluing.turned[triangle]);
        for (Index side = 3 * triangle; side < 3 * triangle + 3; ++side) {
            const Index mate = gluing.mate[side];
            const auto here = static_cast<Index>(surface.mate.size());
            surface.mate.push_back(no_index);
            if (mate < side) {
                const auto there =
                    3 * static_cast<Index>(std::ranges::lower_bound(triangles, mate / 3) - triangles.begin()) +
                    mate % 3;
                surface.mate[here] = there;
                surface.mate[there] = here;
                const bool parallel = vertex_at(mesh.triangles, side) == vertex_at(mesh.triangles, mate);
                fans.join(here, parallel ? there : next_side(there));
                fans.join(next_side(here), parallel ? next_side(there) : there);
            }
        }
    }
    surface.triangles.resize(triangles.size());
    for (Index corner = 0; corner < surface.mate.size(); ++corner) {
        Index& vertex = surface.triangles[corner / 3][corner % 3];
        if (fans.find(corner) == corner) {
            vertex = static_cast<Index>(surface.positions.size());
            surface.positions.push_back(mesh.positions[mesh.triangles[triangles[corner / 3]][corner % 3]]);
        } else {
            vertex = vertex_at(surface.triangles, fans.find(corner));
        }
    }
    return surface;
}

} // namespace hullscope
