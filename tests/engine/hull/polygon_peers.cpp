#include "tests/engine/hull/polygon_peers.hpp"

#include <LinearMath/btConvexHullComputer.h>

extern "C" {
#include <libqhull_r/qhull_ra.h>
}

namespace hullscope::testing {

PeerPolygons qhull_polygons(std::vector<Vec3> points, const std::string& options) {
    PeerPolygons hull{.positions = points};
    qhT state;
    qh_zero(&state, stderr);
    std::string command = "qhull Pp " + options;
    if (qh_new_qhull(&state, 3, static_cast<int>(points.size()), &points.front().x, 0, command.data(), nullptr,
                     stderr) == 0) {
        for (facetT* facet = state.facet_list; facet->next != nullptr; facet = facet->next) {
            setT* corners = qh_facet3vertex(&state, facet);
            std::vector<Index>& face = hull.faces.emplace_back();
            for (int i = qh_setsize(&state, corners); i-- > 0;) { // Qhull's order is clockwise from outside
                face.push_back(qh_pointid(&state, SETelemt_(corners, i, vertexT)->point));
            }
            qh_settempfree(&state, &corners);
        }
    }
    qh_freeqhull(&state, 0);
    int blocks_left = 0;
    int bytes_left = 0;
    qh_memfreeshort(&state, &blocks_left, &bytes_left);
    return hull;
}

PeerPolygons bullet_polygons(std::span<const Vec3> points) {
    btConvexHullComputer computer;
    computer.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    PeerPolygons hull;
    for (int i = 0; i < computer.vertices.size(); ++i) {
        hull.positions.emplace_back(computer.vertices[i].x(), computer.vertices[i].y(), computer.vertices[i].z());
    }
    for (int i = 0; i < computer.faces.size(); ++i) {
        std::vector<Index>& face = hull.faces.emplace_back();
        const btConvexHullComputer::Edge* first = &computer.edges[computer.faces[i]];
        for (const auto* edge = first; face.empty() || edge != first; edge = edge->getNextEdgeOfFace()) {
            face.push_back(edge->getSourceVertex());
        }
    }
    return hull;
}

} // namespace hullscope::testing
