#include "engine/topology/near_seam.hpp"

#include "engine/shapes/bounds.hpp"
#include "engine/topology/topology.hpp"

namespace hullscope {

std::optional<NearSeam> find_near_seam(const Mesh& mesh, Progress* progress) {
    if (mesh.is_point_cloud()) {
        return std::nullopt;
    }
    const Topology topology = measure_topology(mesh, progress);
    const double diagonal = length(bounding_box(mesh.positions).size());
    return find_near_seam(mesh.positions, topology.marks.boundary_loops, diagonal, progress);
}

} // namespace hullscope
